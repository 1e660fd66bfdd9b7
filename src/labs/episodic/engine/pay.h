// What a task pays as a rule: so much a step, and so much for the step that reaches the goal. A
// step may pay otherwise, as a cliff does; an episode's outcome has its true total.
#pragma once

#include <algorithm>
#include <optional>

namespace lslab {

struct Pay {
  double at_goal = 0;  // the best goal, where there are several
  double each_step = -1;
  double largest_step = 1;  // the greatest size of any reward but the goal's

  [[nodiscard]] double total(double steps, bool reached_goal = true) const {
    return reached_goal ? at_goal + each_step * (steps - 1) : each_step * steps;
  }

  // Eq. 16, for a success. An episode that never ends earns `each_step`.
  [[nodiscard]] double rate(double steps) const { return total(steps) / steps; }

  // The rate of the success that earns `reward` in all. None where that names no number of steps.
  [[nodiscard]] std::optional<double> rate_for(double reward) const {
    if (each_step == 0) return std::nullopt;
    return rate(std::max((reward - at_goal) / each_step + 1, 1.0));
  }

  [[nodiscard]] double goal_bonus() const { return at_goal - each_step; }
  // Whether a quicker success earns more a step.
  [[nodiscard]] bool rewards_haste() const { return goal_bonus() > 0; }

  // How quick a success must be to earn `rate` a step. None if any will do, or haste earns nothing.
  [[nodiscard]] std::optional<double> steps_for(double rate) const {
    constexpr double kMostSteps = 1e6;  // beyond this a rate is `each_step` but for rounding
    if (!rewards_haste() || rate - each_step < goal_bonus() / kMostSteps) return std::nullopt;
    return goal_bonus() / (rate - each_step);
  }
};

}  // namespace lslab
