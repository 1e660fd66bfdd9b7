// The reference point R_c: the reward per step that an agent considers good enough.
#pragma once

#include <algorithm>

#include "agents/agent.h"

namespace lslab {

inline constexpr std::array<std::string_view, 2> kReferenceRules{"best", "previous"};

inline constexpr Setting kReference{
    .key = "reference",
    .label = "Reference point",
    .symbol = "Rc",
    .initial = "best",
    .words = kReferenceRules,
    .range = Range{.min = -2, .max = 2},
    .slider = Slider{.min = -1.01, .max = -0.95},
    .origin = Origin::kPaper,
    .help =
        "The reward per step that counts as good enough: that of the best episode so far (the "
        "paper's experiment), that of the previous one (eq. 16), or a fixed number. -0.98 means "
        "\"reach the goal in 50 steps\"; below -1 it is content never to reach it. We assume that "
        "a learned reference starts at, and never falls below, the slowest possible success."};

class ReferencePoint {
 public:
  ReferencePoint(const Values& values, int max_steps)
      : best_(values.is(kReference, "best")),
        previous_(values.is(kReference, "previous")),
        initial_(best_ || previous_ ? reward_per_step(max_steps) : values.number(kReference)) {}

  void start_run(int lane) { value_[lane] = initial_; }

  void end_episode(int lane, EpisodeOutcome outcome) {
    const double achieved = outcome.reached_goal ? reward_per_step(outcome.steps) : initial_;
    if (best_) value_[lane] = std::max(value_[lane], achieved);
    if (previous_) value_[lane] = achieved;
  }

  double operator[](int lane) const { return value_[lane]; }

 private:
  // Eq. 16, for an episode that pays -1 at every step but the last.
  static double reward_per_step(int steps) { return -(steps - 1.0) / steps; }

  bool best_;
  bool previous_;
  double initial_;
  std::array<double, kLanes> value_{};
};

}  // namespace lslab
