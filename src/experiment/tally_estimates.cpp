// A tally's means with their intervals. docs/research.md explains the imagined run, and has how
// often the intervals hold.
#include <algorithm>
#include <cmath>

#include "core/samples.h"
#include "experiment/tally.h"

namespace lslab {

namespace {

// How many standard deviations from the mean the imagined run lies, in every period at once.
constexpr double kDeviations = 5;
// A few runs show a point's spread poorly, so this many points on each side have a say in it.
constexpr int kNeighbours = 10;
// From this share of time-outs on, a run may well fail for good.
constexpr double kOminousTimeOuts = 0.01;

}  // namespace

Summary Tally::summary(int measure, int point) const {
  const bool own_periods = point < shape_.points && measures_[measure].form == Measure::Form::kEach;
  const int periods = shape_.before(point + 1) - (own_periods ? shape_.before(point) : 0);
  return sums_.at(index(measure, point))
      .summary(divisor(measure, periods), measures_[measure].offset);
}

Interval Tally::possible(int measure, int periods) const {
  const double times = measures_[measure].form == Measure::Form::kTotalSoFar ? periods : 1;
  return {times * possible_[measure].low, times * possible_[measure].high};
}

void Tally::find_extremes() const {
  extremes_before_.assign(sums_.size(), {0, 0});
  std::vector<Summary> points(shape_.points);
  std::vector<double> variance_before(shape_.points + 1);
  for (int measure = 0; measure < std::ssize(measures_); ++measure) {
    for (int point = 0; point < shape_.points; ++point) {
      points[point] = summary(measure, point);
      variance_before[point + 1] = variance_before[point] + points[point].variance;
    }
    for (int point = 0; point < shape_.points; ++point) {
      const int first = std::max(point - kNeighbours, 0);
      const int end = std::min(point + kNeighbours + 1, shape_.points);
      const double near = (variance_before[end] - variance_before[first]) / (end - first);
      const double variance = near > 0 ? std::max(near, points[point].variance)
                                       : variance_before.back() / shape_.points;
      const double reach = kDeviations * std::sqrt(variance);
      const double periods = shape_.before(point + 1) - shape_.before(point);
      const auto [low, high] = extremes_before_[index(measure, point)];
      extremes_before_[index(measure, point + 1)] = {
          low + periods * std::max(points[point].mean - reach, possible_[measure].low),
          high + periods * std::min(points[point].mean + reach, possible_[measure].high)};
    }
  }
}

Interval Tally::extremes(int measure, int first, int end) const {
  const Measure& of = measures_[measure];
  if (of.form == Measure::Form::kLevel) first = end - 1;
  const int periods = shape_.before(end) - shape_.before(first);
  const bool may_fail =
      fails_unannounced_ || diverged() > 0 || timed_out_share() >= kOminousTimeOuts;
  if (may_fail && std::isfinite(possible_[measure].high)) return possible(measure, periods);

  if (extremes_before_.empty()) find_extremes();
  const Interval from = extremes_before_[index(of.source, first)];
  const Interval to = extremes_before_[index(of.source, end)];
  return {(to.low - from.low) / periods, (to.high - from.high) / periods};
}

Estimate Tally::overall(int measure) const {
  return estimate_of(summary(measure, shape_.points), extremes(measure, 0, shape_.points),
                     possible(measure, shape_.length));
}

Estimate Tally::at(int measure, int point) const {
  const int first = measures_[measure].form == Measure::Form::kEach ? point : 0;
  return estimate_of(summary(measure, point), extremes(measure, first, point + 1),
                     possible(measure, shape_.before(point + 1)));
}

Estimate Tally::final() const {
  return estimate_of(summary_of(final_by_run()), extremes(0, first_final_point(), shape_.points),
                     possible(0, final_periods()));
}

}  // namespace lslab
