// The states that the page has been in, for Undo, Redo and Back.
#pragma once

#include <string>
#include <vector>

#include "app/scene.h"

namespace lslab {

// All that a user has made in one lab.
struct Snapshot {
  std::string address;  // its link, without the language or the place on the stage
  std::string now;      // with that place
  OwnWork own;
};

// Whether each piece of `before` is in `now` too, as it was or carried on.
bool carries_on(const OwnWork& now, const OwnWork& before);

class UndoHistory {
 public:
  static constexpr std::size_t kMostSteps = 200;

  // Adds a step, unless the stage has only moved on, or a game has been played further.
  void note(Snapshot present);

  [[nodiscard]] bool can_undo() const { return at_ > 0; }
  [[nodiscard]] bool can_redo() const { return at_ + 1 < steps_.size(); }
  // Each returns the state to go to.
  const Snapshot& undo() { return steps_.at(--at_); }
  const Snapshot& redo() { return steps_.at(++at_); }
  // What the page has made of that state, which is no new step.
  void settle(Snapshot present) { steps_.at(at_) = std::move(present); }

  // The latest at that address, if any.
  [[nodiscard]] const Snapshot* find(std::string_view address) const;

 private:
  std::vector<Snapshot> steps_;
  std::size_t at_ = 0;
};

}  // namespace lslab
