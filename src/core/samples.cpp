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

// The mean of a sorted sample between two shares of its ranks. Its ends reach beyond 0 and 1.
double mean_between(std::span<const double> sorted, double from, double to) {
  const auto n = static_cast<double>(sorted.size());
  double sum = 0;
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const double start = i == 0 ? from : std::max(static_cast<double>(i) / n, from);
    const double end = i + 1 == sorted.size() ? to : std::min(static_cast<double>(i + 1) / n, to);
    sum += std::max(end - start, 0.0) * (sorted[i] - sorted.front());
  }
  return sorted.front() + sum / (to - from);
}

bool varies(std::span<const double> values) {
  const auto [low, high] = std::ranges::minmax(values);
  return high - low > 1e-12 * std::max({1.0, -low, high});
}

}  // namespace

Summary summary_of(std::span<const double> sample) {
  const double mean = average(sample);
  double squares = 0;
  for (const double x : sample) squares += (x - mean) * (x - mean);
  return {sample.size(), mean, squares / std::max(static_cast<double>(sample.size()) - 1, 1.0)};
}

Estimate interquartile_mean(std::span<const double> sorted, Interval extremes) {
  const std::size_t cut = sorted.size() / 4;
  const double mean = average(sorted.subspan(cut, sorted.size() - 2 * cut));
  if (sorted.size() < 2) return {mean};
  // The share of a sample that lies below any value has a standard error of 0.5 / sqrt(n) at most.
  const double shift = 0.98 / std::sqrt(static_cast<double>(sorted.size()));
  std::vector<double> all{std::min(extremes.low, sorted.front())};
  all.insert(all.end(), sorted.begin(), sorted.end());
  all.push_back(std::max(extremes.high, sorted.back()));
  const double low = mean_between(std::span(all).first(all.size() - 1), 0.25 - shift, 0.75 - shift);
  const double high = mean_between(std::span(all).subspan(1), 0.25 + shift, 0.75 + shift);
  return {mean, Interval{std::clamp(low, all.front(), mean), std::clamp(high, mean, all.back())}};
}

std::optional<Regression> regress(std::span<const double> x, std::span<const double> y) {
  if (x.empty() || !varies(x) || !varies(y)) return std::nullopt;
  const double mean_x = average(x);
  const double mean_y = average(y);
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

bool beats_chance(double r, std::size_t points) {
  return points > 2 && r * std::sqrt(static_cast<double>(points - 2)) >
                           student_t(points - 2) * std::sqrt(1 - r * r);
}

double median_of(std::vector<double> sample) {
  std::ranges::sort(sample);
  return (sample[(sample.size() - 1) / 2] + sample[sample.size() / 2]) / 2;
}

Estimate plain_estimate(std::span<const double> sample) {
  const auto [count, mean, variance] = summary_of(sample);
  if (count < 2) return {mean};
  const double reach = student_t(count - 1) * std::sqrt(variance / static_cast<double>(count));
  return {mean, Interval{mean - reach, mean + reach}};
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
