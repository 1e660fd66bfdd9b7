#include "core/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/samples.h"

namespace lslab {
namespace {

bool varies(std::span<const double> values) {
  const auto [low, high] = std::ranges::minmax(values);
  return high - low > 1e-12 * std::max({1.0, -low, high});
}

}  // namespace

std::optional<Regression> regress(std::span<const double> x, std::span<const double> y) {
  if (x.empty() || !varies(x) || !varies(y)) return std::nullopt;
  const double mean_x = mean_of(x).mean;
  const double mean_y = mean_of(y).mean;
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    xx += (x[i] - mean_x) * (x[i] - mean_x);
    xy += (x[i] - mean_x) * (y[i] - mean_y);
    yy += (y[i] - mean_y) * (y[i] - mean_y);
  }
  return Regression{std::clamp(xy / std::sqrt(xx * yy), -1.0, 1.0), xy / xx,
                    mean_y - xy / xx * mean_x};
}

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
