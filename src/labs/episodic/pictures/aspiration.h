// Reward per step, made readable. Where a step pays -1 and the goal 0, an episode of n steps earns
// -(n - 1)/n a step, so a rate R means "reach the goal in 1/(1 + R) steps", and -1 means "never".
#pragma once

#include <string>

#include "labs/episodic/engine/agent.h"
#include "report/axis.h"

namespace lslab {

// "62 steps", or "never" at or below a step's reward.
std::string as_steps(double rate, Pay pay);
// "−0.98387"
std::string as_rate(double rate);
// "−1", "0.25"
std::string as_reward(double reward);
// With a true minus sign and about five digits.
std::string as_number(double x);

// Logarithmic in steps, and linear through "never", where a logarithm would end.
class AspirationAxis {
 public:
  // Shows the rates from `low` to `high`, with a margin, on the pixels from `start` to `end`.
  AspirationAxis(const Task& task, double low, double high, float start, float end);

  [[nodiscard]] Pay pay() const { return pay_; }
  [[nodiscard]] float pixel(double rate) const;  // off the scale, at its edge
  // 1 above the scale, -1 below it, and 0 on it.
  [[nodiscard]] int overshoot(double rate) const;
  // Rounded to a number that is short in a link, and allowed as a reference.
  [[nodiscard]] double rate(float pixel) const;
  [[nodiscard]] Ticks ticks(float spacing) const;

 private:
  [[nodiscard]] double position(double rate) const;

  Pay pay_;
  int max_steps_;
  double gain_;
  Axis axis_;
};

}  // namespace lslab
