#include "core/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lslab {

double student_t_975(std::uint64_t degrees_of_freedom) {
  constexpr std::array kSmall{12.706205, 4.302653, 3.182446, 2.776445,
                              2.570582,  2.446912, 2.364624};
  if (degrees_of_freedom <= kSmall.size()) return kSmall.at(degrees_of_freedom - 1);
  // The normal percentile with its corrections in 1/n (Abramowitz & Stegun 26.7.5).
  const double x = 1.0 / static_cast<double>(degrees_of_freedom);
  return 1.959964 + x * (2.372271 + x * (2.822499 + x * (2.555850 + x * 1.589534)));
}

double Moments::mean(double divisor) const {
  return static_cast<double>(sum_) / (static_cast<double>(count_) * divisor);
}

std::optional<Interval> Moments::ci95(double divisor) const {
  if (count_ < 2) return std::nullopt;
  const auto n = static_cast<double>(count_);
  const auto scatter = static_cast<double>(squares_ * count_ - static_cast<Wide>(sum_) * sum_);
  const double margin = student_t_975(count_ - 1) * std::sqrt(scatter / (n - 1)) / (n * divisor);
  return Interval{mean(divisor) - margin, mean(divisor) + margin};
}

}  // namespace lslab
