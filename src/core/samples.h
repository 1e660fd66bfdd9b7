// What a sample of runs says. None of these takes an empty sample.
#pragma once

#include <span>
#include <vector>

#include "core/statistics.h"

namespace lslab {

Summary summary_of(std::span<const double> sample);

// The mean of the middle half. Each end of its 95% interval is the mean of a half that lies as far
// to that side as chance may have moved the sample's ranks, with one imagined run at that extreme.
Estimate interquartile_mean(std::span<const double> sorted, Interval extremes);

// The chance that a value drawn from the first lies below one drawn from the second; a tie counts
// half. This is Mann & Whitney's U, as a share.
double chance_of_lower(std::span<const double> first_sorted, std::span<const double> second_sorted);

// The least-squares line through some points, and Pearson's r.
struct Regression {
  double r;
  double slope;
  double intercept;
};
// None where x or y does not vary by more than rounding error.
std::optional<Regression> regress(std::span<const double> x, std::span<const double> y);
// Student's test of r, one-sided at 2.5%.
bool beats_chance(double r, std::size_t points);

double median_of(std::vector<double> sample);
// The mean with Student's 95% interval, for a measure that has no bounds.
Estimate plain_estimate(std::span<const double> sample);

}  // namespace lslab
