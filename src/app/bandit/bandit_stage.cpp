#include "app/bandit/bandit_stage.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "agents/bandit/reference.h"

namespace lslab {
namespace {

// In pulls a second.
constexpr std::array<Speed, 9> kPullSpeeds{{{"0.5/s", 0.5},
                                            {"1/s", 1},
                                            {"2/s", 2},
                                            {"4/s", 4},
                                            {"10/s", 10},
                                            {"30/s", 30},
                                            {"100/s", 100},
                                            {"1,000/s", 1000},
                                            {"Flat out", 0}}};
constexpr int kFirstSpeed = 3;

}  // namespace

BanditStage::BanditStage() : Playback(kFirstSpeed) {}

std::span<const Speed> BanditStage::speeds() const { return kPullSpeeds; }

Range BanditStage::positions() const { return {0, experiment_.values.number(kSteps), true}; }

void BanditStage::open(const Experiment& experiment) {
  run_ = target_ = 0;
  focus_ = -1;
  playing_ = true;
  game_shown = false;
  show(experiment);
}

void BanditStage::show(const Experiment& experiment) {
  experiment_ = experiment;
  drags_.clear();
  if (focus_ < 0 || focus_ >= experiment.agent_count()) {
    const auto movable = std::ranges::find_if(experiment.agents, [](const AgentChoice& agent) {
      return agent.values.has(kBanditReference);
    });
    focus_ = movable == experiment.agents.end()
                 ? 0
                 : static_cast<int>(movable - experiment.agents.begin());
  }
  target_ = within(positions(), target_);
  set_run(run_);
  set_focus(focus_);
}

void BanditStage::set_run(int run) {
  run_ = within(runs(), run);
  restart();
}

void BanditStage::set_focus(int agent) {
  focus_ = agent;
  map.follow(with_references(), focus_);
}

void BanditStage::restart() {
  tracks_.clear();
  for (int agent = 0; agent < experiment_.agent_count(); ++agent)
    tracks_.emplace_back(experiment_, agent, run_);
  pulls_ = 0;
  applied_ = 0;
  apply_due_drags();
}

void BanditStage::seek(int position) {
  target_ = within(positions(), position);
  owed_ = 0;
  for (Drag& drag : drags_) drag.pull = std::min(drag.pull, target_);
  if (target_ < pulls_) restart();
}

void BanditStage::step_once() {
  playing_ = false;
  seek(pulls_ + 1);
}

void BanditStage::toggle_play() {
  playing_ = !playing_;
  if (playing_ && finished()) reset();
}

void BanditStage::add(const Drag& drag) {
  const auto is_repeat = [&](const Drag& last) {
    return last.of_odds == drag.of_odds && last.index == drag.index && last.value == drag.value;
  };
  if (!drags_.empty() && is_repeat(drags_.back())) return;
  drags_.push_back(drag);
  apply_due_drags();
}

void BanditStage::drag_odds(int arm, double odds) { add({target_, true, arm, odds}); }

bool BanditStage::can_drag_reference() const {
  return experiment_.agents[focus_].values.has(kBanditReference);
}

void BanditStage::drag_reference(double reference) {
  if (!can_drag_reference()) return;
  add({target_, false, focus_, reference});
  set_focus(focus_);
}

std::optional<double> BanditStage::fixed_reference() const {
  if (!can_drag_reference()) return tracks_[focus_].reasons().reference;
  const Value value = with_references().agents[focus_].values[kBanditReference];
  return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value))
                                               : std::nullopt;
}

void BanditStage::apply_due_drags() {
  for (; applied_ < drags_.size() && drags_[applied_].pull <= pulls_; ++applied_) {
    const Drag& drag = drags_[applied_];
    if (drag.of_odds) {
      for (BanditTrack& track : tracks_) track.set_odds(drag.index, drag.value);
    } else {
      tracks_[drag.index].fix_reference(drag.value);
    }
  }
}

Experiment BanditStage::with_references() const {
  Experiment experiment = experiment_;
  for (const Drag& drag : drags_) {
    if (!drag.of_odds) experiment.agents[drag.index].values.set(kBanditReference, drag.value);
  }
  return experiment;
}

Experiment BanditStage::with_sandbox() const {
  Experiment experiment = with_references();
  if (std::ranges::any_of(drags_, &Drag::of_odds)) {
    experiment.values.set(kArms, Arms::with_odds(tracks_.front().odds()).text());
  }
  return experiment;
}

void BanditStage::catch_up(const HasTime& has_time) {
  constexpr int kPullsBetweenLooks = 16;  // at the clock, which costs more than a pull
  apply_due_drags();
  while (pulls_ < target_) {
    for (BanditTrack& track : tracks_) track.pull();
    ++pulls_;
    apply_due_drags();
    if (pulls_ % kPullsBetweenLooks == 0 && !has_time()) return;
  }
}

bool BanditStage::update(double seconds, const HasTime& has_time) {
  if (game_shown) return false;
  const bool advancing = playing_ && pulls_ == target_;
  if (advancing) {
    const double rate = kPullSpeeds.at(speed_).rate;
    owed_ += rate > 0 ? seconds * rate : positions().max;
    target_ = within(positions(), target_ + static_cast<int>(owed_));
    owed_ -= std::floor(owed_);
  }
  catch_up(has_time);
  // What there was no time for is not owed, or Pause would not stop it.
  if (advancing) target_ = pulls_;
  if (finished()) playing_ = false;
  return playing_ || pulls_ < target_;
}

}  // namespace lslab
