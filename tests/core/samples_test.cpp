#include "core/samples.h"

#include <algorithm>
#include <numbers>

#include "support.h"

namespace lslab {
namespace {

double normal(Random& random) {
  return std::sqrt(-2 * std::log(1 - between(random, 0, 1))) *
         std::cos(between(random, 0, 2 * std::numbers::pi));
}

// The share of samples whose interval holds `truth`.

double coverage(Estimate (*estimate)(std::span<const double>), int size, double truth,
                double (*draw)(Random&)) {
  constexpr int kTrials = 4000;
  Random random(size);
  int covered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::vector<double> sample(size);
    for (double& x : sample) x = draw(random);
    std::ranges::sort(sample);
    const Interval interval = estimate(sample).ci95.value();
    covered += int{interval.low <= truth && truth <= interval.high};
  }
  return 1.0 * covered / kTrials;
}

}  // namespace

TEST_CASE("the intervals hold the truth 95% of the time") {
  const auto wild = [](Random& random) {
    return normal(random) * (below(random, 10) == 0 ? 10 : 1);
  };
  for (const int size : {2, 5, 10, 30, 100}) {
    CAPTURE(size);
    CHECK(near(coverage(mean_of, size, 0, normal), 0.95, 0.012));
    CHECK(near(coverage(interquartile_mean, size, 0, normal), 0.945, 0.025));
    CHECK(coverage(interquartile_mean, size, 0, wild) > 0.92);
  }
  const auto skewed = [](Random& random) { return -std::log(1 - between(random, 0, 1)); };
  CHECK(near(coverage(mean_of, 100, 1, skewed), 0.945, 0.015));
}

TEST_CASE("the interquartile mean ignores the outer quarters, and one run has no interval") {
  CHECK(interquartile_mean(std::array<double, 8>{-1e9, 0, 1, 2, 4, 5, 7, 1e9}).mean == 3);
  CHECK(interquartile_mean(std::array<double, 3>{1, 2, 6}).mean == 3);
  CHECK_FALSE(mean_of(std::array{0.1}).ci95);
  CHECK(mean_of(std::array{0.1, 0.1, 0.1}).ci95.value().low == 0.1);
}

TEST_CASE("the chance of being lower is that over all pairs, with ties as halves") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::array<std::vector<double>, 2> samples;
    for (auto& sample : samples) {
      sample.resize(1 + below(random, 12));
      for (double& x : sample) x = below(random, 6);
      std::ranges::sort(sample);
    }
    double wins = 0;
    for (const double a : samples[0]) {
      for (const double b : samples[1]) wins += 0.5 * (int{a < b} + int{a <= b});
    }
    CHECK(near(chance_of_lower(samples[0], samples[1]),
               wins / static_cast<double>(samples[0].size() * samples[1].size()), 1e-12));
  }
}

}  // namespace lslab
