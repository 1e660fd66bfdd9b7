#pragma once

#include <cstdint>
#include <optional>

namespace lslab {

struct Interval {
  double low;
  double high;
};

// The 97.5th percentile of Student's t distribution, to three decimals.
double student_t_975(std::uint64_t degrees_of_freedom);

// The mean and spread of whole numbers. The sums are exact, so their order cannot matter.
class Moments {
 public:
  void add(std::uint64_t x) {
    ++count_;
    sum_ += x;
    squares_ += static_cast<Wide>(x) * x;
  }

  // Both describe x / divisor.
  [[nodiscard]] double mean(double divisor) const;
  [[nodiscard]] std::optional<Interval> ci95(double divisor) const;  // none for one value

 private:
  using Wide = __uint128_t;
  std::uint64_t count_ = 0;
  std::uint64_t sum_ = 0;
  Wide squares_ = 0;
};

}  // namespace lslab
