#include "app/research/live_sweep.h"

#include <utility>

namespace lslab {

Sweep LiveSweep::plan(const Experiment& experiment, const std::vector<std::string>& axes) const {
  return purpose_ == Purpose::kTuning ? tuning_sweep(experiment, axes) : Sweep(experiment, axes);
}

bool LiveSweep::follow(const Experiment& experiment, double unasked_seconds) {
  try {
    Sweep next = plan(experiment, over);
    if (sweep_ && sweep_->same_as(next)) return false;
    sweep_ = std::move(next);
  } catch (const InputError&) {
    sweep_.reset();
  }
  start(
      sweep_ ? sweep_->size() : 0, [sweep = sweep_](int point) { return sweep->at(point); },
      unasked_seconds);
  return true;
}

// Found anew each time, so that it is in the present language.
std::string LiveSweep::error(const Experiment& experiment) const {
  try {
    std::ignore = plan(experiment, over);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace lslab
