// The reference point R_c: the reward per step that an agent considers good enough.
#pragma once

#include <algorithm>

#include "core/language.h"
#include "labs/episodic/engine/agent.h"

namespace lslab {

inline constexpr std::array<std::string_view, 3> kReferenceRules{N_("best"), N_("previous"),
                                                                 N_("relenting")};

inline constexpr std::array<std::string_view, 1> kByReference{N_("reference")};

inline constexpr Setting kAspiration{
    .key = "aspiration",
    .label = N_("Return asked for"),
    .symbol = N_("aim"),
    .initial = "reference",
    .words = kByReference,
    .range = Range{.min = -1e6, .max = 1e6},
    .slider = Slider{.min = -300, .max = 0},
    .origin = Origin::kOurs,
    .help = N_("The total reward of an episode that is good enough: a number, or what the "
               "reference point comes to on the way to the best goal. While recent episodes earn "
               "less, the agent searches.")};

inline constexpr Setting kReference{
    .key = "reference",
    .label = N_("Reference point"),
    .symbol = N_("Rc"),
    .initial = "best",
    .words = kReferenceRules,
    .range = Range{.min = -2, .max = 2},
    .slider = Slider{.min = -1.01, .max = -0.95},
    .origin = Origin::kPaper,
    .help = N_("The reward per step that counts as good enough: that of the best episode so far "
               "(the paper's experiment), that of the previous one (eq. 16), or a fixed number. "
               "-0.98 means \"reach the goal in 50 steps\"; below -1 it is content never to reach "
               "it. We assume that a learned reference starts at, and never falls below, the "
               "slowest possible success. relenting is our own rule: it asks for the goal at once "
               "until an episode has outlasted the best, and then for the best.")};

class ReferencePoint {
 public:
  ReferencePoint(const Values& values, const Task& task)
      : pay_(task.pay),
        max_steps_(task.max_steps),
        relenting_(values.is(kReference, "relenting")),
        best_(relenting_ || values.is(kReference, "best")),
        previous_(values.is(kReference, "previous")),
        initial_(best_ || previous_ ? pay_.rate(task.max_steps) : values.number(kReference)) {}

  void start_run(int lane) {
    value_[lane] = initial_;
    insists_until_[lane] = relenting_ ? max_steps_ : -1;
  }

  void end_episode(int lane, EpisodeOutcome outcome) {
    const double achieved = outcome.reached_goal
                                ? std::max(outcome.reward / outcome.steps, initial_)
                                : initial_;  // eq. 16
    if (best_) value_[lane] = std::max(value_[lane], achieved);
    if (previous_) value_[lane] = achieved;
    if (outcome.reached_goal) insists_until_[lane] = std::min(insists_until_[lane], outcome.steps);
  }

  double operator[](int lane) const { return value_[lane]; }
  // Where, so many steps into an episode, it asks for `utmost` instead.
  [[nodiscard]] Mask insists(Ints steps) const { return steps <= insists_until_; }
  [[nodiscard]] double utmost() const { return pay_.rate(1); }

 private:
  Pay pay_;
  int max_steps_;
  bool relenting_;
  bool best_;
  bool previous_;
  double initial_;
  std::array<double, kLanes> value_{};
  Ints insists_until_{};
};

}  // namespace lslab
