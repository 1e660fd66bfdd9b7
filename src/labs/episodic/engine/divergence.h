// Alpha is at most 2, so rewards alone grow a value by at most twice the largest of them a step.
// One that far outruns this is feeding on itself: it has diverged.
#pragma once

#include <algorithm>

#include "core/vector_math.h"
#include "labs/episodic/engine/pay.h"

namespace lslab {

class DivergenceWatch {
 public:
  explicit DivergenceWatch(const Pay& pay) {
    const double reward = std::max(pay.largest_step, 1.0);  // tau is paid 1 a step
    first_limit_ = static_cast<float>(std::max(1000 * reward, 10 * std::abs(pay.at_goal)));
    growth_ = uniformly(8 * reward);
  }

  void start_run(int lane) {
    diverged_[lane] = 0;
    limit_[lane] = first_limit_;
  }

  void check(Floats value) { diverged_ |= ~(magnitude(value) < limit_); }
  void end_step() { limit_ += growth_; }

  [[nodiscard]] Mask diverged() const { return diverged_; }

 private:
  Floats growth_;
  Floats limit_{};
  Mask diverged_{};
  float first_limit_;
};

}  // namespace lslab
