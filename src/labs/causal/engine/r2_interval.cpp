#include "labs/causal/engine/r2_interval.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/exp_log.h"
#include "core/random.h"
#include "core/samples.h"

namespace lslab {
namespace {

double fishers_z(double r) {
  r = std::clamp(r, -0.999999, 0.999999);
  return natural_log((1 + r) / (1 - r)) / 2;
}

double r_of(double z) { return 1 - 2 / (exponential(2 * z) + 1); }

}  // namespace

// With few tables the resamples' own percentiles are too narrow. So they give only the spread of
// Fisher's z, which is never taken as less than it is for normal data.
std::optional<Interval> r2_interval(std::span<const double> values,
                                    std::span<const double> ratings) {
  constexpr int kResamples = 1000;
  const auto count = static_cast<int>(values.size());
  const auto line = regress(values, ratings);
  if (count < 5 || !line) return std::nullopt;
  Random random(1);
  std::vector<double> x(count);
  std::vector<double> y(count);
  std::vector resampled{fishers_z(line->r)};
  for (int resample = 0; resample < kResamples; ++resample) {
    for (int i = 0; i < count; ++i) {
      const int drawn = random.below(count);
      x[i] = values[drawn];
      y[i] = ratings[drawn];
    }
    // One that holds only two of the tables has an r of 1, whatever they are.
    if (const auto its = regress(x, y); its && std::abs(its->r) < 1 - 1e-9)
      resampled.push_back(fishers_z(its->r));
  }
  const double z = std::abs(resampled.front());
  // From the middle 68%, since a few resamples that lack the telling tables would swell a
  // deviation.
  std::ranges::sort(resampled);
  const std::size_t tail = resampled.size() * 16 / 100;
  const double spread = std::max((resampled[resampled.size() - 1 - tail] - resampled[tail]) / 2,
                                 1 / std::sqrt(count - 3));
  const double reach = student_t(count - 1) * spread;
  const double low = r_of(std::max(z - reach, 0.0));
  const double high = std::max(r_of(z + reach), std::abs(line->r));
  return Interval{low * low, high * high};
}

}  // namespace lslab
