#include "core/samples.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lslab {
namespace {

// About the first value, so that a sample that does not vary has exactly that mean.
double average(std::span<const double> sample) {
  double sum = 0;
  for (const double x : sample) sum += x - sample.front();
  return sample.front() + sum / static_cast<double>(sample.size());
}

// For a mean of `count` values that vary as `spread` does.
Estimate with_interval(double mean, std::span<const double> spread, std::size_t count) {
  if (count < 2) return {mean};
  const double centre = average(spread);
  double squares = 0;
  for (const double x : spread) squares += (x - centre) * (x - centre);
  const auto n = static_cast<double>(count);
  const double margin = student_t_975(count - 1) * std::sqrt(squares / (n * (n - 1)));
  return {mean, Interval{mean - margin, mean + margin}};
}

bool varies(std::span<const double> values) {
  const auto [low, high] = std::ranges::minmax(values);
  return high - low > 1e-12 * std::max({1.0, -low, high});
}

}  // namespace

Estimate mean_of(std::span<const double> sample) {
  return with_interval(average(sample), sample, sample.size());
}

Estimate interquartile_mean(std::span<const double> sorted) {
  const std::size_t cut = sorted.size() / 4;
  const auto middle = sorted.subspan(cut, sorted.size() - 2 * cut);
  std::vector<double> winsorised(sorted.begin(), sorted.end());
  for (double& x : winsorised) x = std::clamp(x, middle.front(), middle.back());
  return with_interval(average(middle), winsorised, middle.size());
}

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

double chance_of_lower(std::span<const double> first_sorted,
                       std::span<const double> second_sorted) {
  std::uint64_t halves = 0;
  std::size_t below = 0;
  std::size_t at_most = 0;
  for (const double x : second_sorted) {
    while (below < first_sorted.size() && first_sorted[below] < x) ++below;
    while (at_most < first_sorted.size() && first_sorted[at_most] <= x) ++at_most;
    halves += below + at_most;
  }
  return static_cast<double>(halves) /
         (2 * static_cast<double>(first_sorted.size()) * static_cast<double>(second_sorted.size()));
}

}  // namespace lslab
