// What an episode earns. Every step pays -1, except the one that reaches the goal.
#pragma once

#include <optional>

namespace lslab {

struct Pay {
  double at_goal = 0;

  [[nodiscard]] double total(double steps, bool reached_goal = true) const {
    return reached_goal ? at_goal - (steps - 1) : -steps;
  }

  // Eq. 16, for a success.
  [[nodiscard]] double rate(double steps) const { return total(steps) / steps; }

  // How quick a success must be to earn `rate` a step. None if any will do, or all earn the same.
  [[nodiscard]] std::optional<double> steps_for(double rate) const {
    constexpr double kMostSteps = 1e6;  // beyond this a rate is -1 but for rounding
    const double bonus = at_goal + 1;
    if (bonus == 0 || 1 + rate < bonus / kMostSteps) return std::nullopt;
    return bonus / (1 + rate);
  }
};

}  // namespace lslab
