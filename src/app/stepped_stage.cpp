#include "app/stepped_stage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/language.h"
#include "core/text.h"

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

SteppedStage::SteppedStage() : Playback(kFirstSpeed) {}

std::span<const Speed> SteppedStage::speeds() const { return kStepSpeeds; }

Range SteppedStage::positions() const { return {0, experiment_.values.number(kSteps), true}; }

void SteppedStage::open(const Experiment& experiment) {
  run_ = target_ = focus_ = 0;
  playing_ = true;
  show(experiment);
}

void SteppedStage::show(const Experiment& experiment) {
  experiment_ = experiment;
  sandbox_.clear();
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
  for (Change& change : sandbox_) {
    if (!waits_at_its_step(change)) change.step = std::min(change.step, target_);
  }
  std::ranges::stable_sort(sandbox_, {}, &Change::step);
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

void SteppedStage::set_sandbox(Sandbox sandbox) {
  sandbox_ = std::move(sandbox);
  for (Change& change : sandbox_) {
    change.step = within(positions(), change.step);
    if (!waits_at_its_step(change)) target_ = std::max(target_, change.step);
  }
  restart();
  set_focus(focus_);
}

Experiment SteppedStage::leave_sandbox() {
  catch_up([] { return true; });
  Experiment kept = with_sandbox();
  target_ = 0;
  return kept;
}

void SteppedStage::change(Change change) {
  change.step = target_;
  const auto is_replaced = [&](Change other) {
    other.value = change.value;
    return other == change;
  };
  if (sandbox_.size() == kMostChanges && std::ranges::none_of(sandbox_, is_replaced))
    throw InputError(
        tr("The sandbox holds {} changes at most. Keep or undo them.", with_commas(kMostChanges)));
  std::erase_if(sandbox_, [&](const Change& later) { return later.step > target_; });
  const bool rewritten = std::erase_if(sandbox_, is_replaced) > 0;
  sandbox_.push_back(change);
  if (!rewritten) return make_due_changes();
  // What is shown must be what a replay gives. A long one goes on in the next frames.
  restart();
  catch_up([looks = 2000]() mutable { return --looks > 0; });
}

void SteppedStage::make_due_changes() {
  while (made_ < sandbox_.size() && sandbox_[made_].step <= steps_) make(sandbox_[made_++]);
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
