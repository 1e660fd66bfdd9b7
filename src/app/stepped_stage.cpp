#include "app/stepped_stage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/language.h"

namespace lslab {
namespace {

// In steps a second.
constexpr std::array<Speed, 9> kStepSpeeds{{{"0.5/s", 0.5},
                                            {"1/s", 1},
                                            {"2/s", 2},
                                            {"4/s", 4},
                                            {"10/s", 10},
                                            {"30/s", 30},
                                            {"100/s", 100},
                                            {"1,000/s", 1000},
                                            {N_("Flat out"), 0}}};
constexpr int kFirstSpeed = 3;

}  // namespace

SteppedStage::SteppedStage(OnRewind on_rewind) : Playback(kFirstSpeed), on_rewind_(on_rewind) {}

std::span<const Speed> SteppedStage::speeds() const { return kStepSpeeds; }

Range SteppedStage::positions() const { return {0, experiment_.values.number(kSteps), true}; }

void SteppedStage::open(const Experiment& experiment) {
  run_ = target_ = focus_ = 0;
  playing_ = true;
  show(experiment);
}

void SteppedStage::show(const Experiment& experiment) {
  experiment_ = experiment;
  changes_.clear();
  target_ = within(positions(), target_);
  set_run(run_);
  set_focus(focus_ < experiment.agent_count() ? focus_ : 0);
}

void SteppedStage::set_run(int run) {
  run_ = within(runs(), run);
  restart();
}

void SteppedStage::restart() {
  start_tracks();
  steps_ = 0;
  made_ = 0;
  make_due_changes();
}

void SteppedStage::seek(int position) {
  const int from = std::exchange(target_, within(positions(), position));
  owed_ = 0;
  if (target_ >= from) return;
  if (on_rewind_ == OnRewind::kComesAlong) {
    for (Change& change : changes_) change.step = std::min(change.step, target_);
  }
  if (target_ <= steps_) restart();
}

void SteppedStage::step_once() {
  playing_ = false;
  seek(steps_ + 1);
  catch_up([] { return false; });
}

void SteppedStage::toggle_play() {
  playing_ = !playing_;
  if (playing_ && finished()) reset();
}

void SteppedStage::change(std::function<void()> make) {
  std::erase_if(changes_, [&](const Change& later) { return later.step > target_; });
  changes_.push_back({target_, std::move(make)});
  make_due_changes();
}

void SteppedStage::make_due_changes() {
  while (made_ < changes_.size() && changes_[made_].step <= steps_) changes_[made_++].make();
}

void SteppedStage::catch_up(const HasTime& has_time) {
  constexpr int kStepsBetweenLooks = 16;  // at the clock, which costs more than a step
  while (steps_ < target_) {
    step_tracks();
    ++steps_;
    make_due_changes();
    if (steps_ % kStepsBetweenLooks == 0 && !has_time()) return;
  }
}

bool SteppedStage::update(double seconds, const HasTime& has_time) {
  const bool advancing = playing_ && steps_ == target_;
  if (advancing) {
    const double rate = kStepSpeeds.at(speed_).rate;
    owed_ += rate > 0 ? seconds * rate : positions().max;
    target_ = within(positions(), target_ + static_cast<int>(owed_));
    owed_ -= std::floor(owed_);
  }
  catch_up(has_time);
  // What there was no time for is not owed, or Pause would not stop it.
  if (advancing) target_ = steps_;
  if (finished()) playing_ = false;
  return playing_ || steps_ < target_;
}

}  // namespace lslab
