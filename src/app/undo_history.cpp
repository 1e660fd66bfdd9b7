#include "app/undo_history.h"

#include <algorithm>

namespace lslab {

bool carries_on(const OwnWork& now, const OwnWork& before) {
  return std::ranges::all_of(before, [&](const auto& piece) {
    const auto found = now.find(piece.first);
    return found != now.end() &&
           (found->second == piece.second || found->second->starts_with(*piece.second));
  });
}

void UndoHistory::note(Snapshot present) {
  if (!steps_.empty()) {
    const Snapshot& last = steps_[at_];
    if (present.address == last.address && carries_on(present.own, last.own))
      return settle(std::move(present));
    steps_.resize(at_ + 1);
  }
  if (steps_.size() == kMostSteps) steps_.erase(steps_.begin());
  steps_.push_back(std::move(present));
  at_ = steps_.size() - 1;
}

const Snapshot* UndoHistory::find(std::string_view address) const {
  const auto found = std::ranges::find(steps_.rbegin(), steps_.rend(), address, &Snapshot::address);
  return found != steps_.rend() ? &*found : nullptr;
}

}  // namespace lslab
