#include "core/statistics.h"

#include <algorithm>
#include <cmath>

#include "core/vector_math.h"

namespace lslab {

namespace {

// The normal deviate that leaves `tail` above it, to 0.0005 (Abramowitz & Stegun 26.2.23).
double normal_deviate(double tail) {
  const double t = std::sqrt(-2.0 * logarithm(splat(static_cast<float>(tail)))[0]);
  return t - (2.515517 + t * (0.802853 + t * 0.010328)) /
                 (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}

}  // namespace

double student_t(std::uint64_t degrees_of_freedom, int comparisons) {
  constexpr std::array kSmall{12.706205, 4.302653, 3.182446, 2.776445,
                              2.570582,  2.446912, 2.364624};
  if (degrees_of_freedom <= kSmall.size()) return kSmall.at(degrees_of_freedom - 1);
  // The normal deviate with its corrections in 1/n (Abramowitz & Stegun 26.7.5).
  const double z = comparisons == 1 ? 1.959964 : normal_deviate(0.025 / comparisons);
  const double s = z * z;
  const double x = 1.0 / static_cast<double>(degrees_of_freedom);
  const double third = (((3 * s + 19) * s + 17) * s - 15) / 384;
  const double fourth = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
  return z * (1 + x * ((s + 1) / 4 + x * (((5 * s + 16) * s + 3) / 96 + x * (third + x * fourth))));
}

Estimate estimate_of(const Summary& sample, Interval extremes, Interval possible, int comparisons) {
  if (sample.count < 2) return {sample.mean};
  const auto n = static_cast<double>(sample.count);
  const double t = student_t(sample.count, comparisons);
  // How far from the mean an end lies, if the imagined run lies `gap` from it.
  const auto reach = [&](double gap) {
    const double squares = sample.variance * (n - 1) + gap * gap * n / (n + 1);
    return std::max(gap, 0.0) / (n + 1) + t * std::sqrt(squares / (n * (n + 1)));
  };
  const double low = std::max(sample.mean - reach(sample.mean - extremes.low), possible.low);
  const double high = std::min(sample.mean + reach(extremes.high - sample.mean), possible.high);
  return {sample.mean, Interval{std::min(low, sample.mean), std::max(high, sample.mean)}};
}

Summary Moments::summary(double divisor, double offset) const {
  const auto n = static_cast<double>(count_);
  const Wide size = size_of(sum_);
  const auto scatter = static_cast<double>(squares_ * count_ - size * size);
  return {count_, static_cast<double>(static_cast<std::int64_t>(sum_)) / (n * divisor) + offset,
          count_ < 2 ? 0 : scatter / (n * (n - 1) * divisor * divisor)};
}

}  // namespace lslab
