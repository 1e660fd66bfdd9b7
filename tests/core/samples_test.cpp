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

Estimate mean_of(std::span<const double> sample, Interval bounds) {
  return estimate_of(summary_of(sample), bounds, bounds);
}

// Runs of about 5, of which a share fail and give about 90.
struct Failing {
  double share;

  double operator()(Random& random) const {
    return (between(random, 0, 1) < share ? 90 : 5) + std::clamp(normal(random), -5.0, 5.0);
  }
};

// The share of samples whose interval holds what a very large one gives.
double coverage(Estimate (*estimate)(std::span<const double>, Interval), int size, Failing draw) {
  constexpr int kTrials = 600;
  Random random(size);
  const auto of_sample = [&](int count) {
    std::vector<double> sample(count);
    for (double& x : sample) x = draw(random);
    std::ranges::sort(sample);
    return estimate(sample, {0, 100});
  };
  const double truth = of_sample(40'000).mean;
  int covered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const auto [low, high] = of_sample(size).ci95.value();
    REQUIRE((0 <= low && high <= 100));
    covered += int{low <= truth && truth <= high};
  }
  return 1.0 * covered / kTrials;
}

}  // namespace

TEST_CASE("the intervals hold the truth and stay possible, however rare the bad runs") {
  for (const int size : {10, 30, 100}) {
    for (const double share : {0.0, 0.01, 0.05, 0.25, 0.5, 0.9}) {
      CAPTURE(size);
      CAPTURE(share);
      CHECK(coverage(mean_of, size, {share}) >= 0.93);
      CHECK(coverage(interquartile_mean, size, {share}) >= 0.93);
    }
  }
}

TEST_CASE("each end is Student's for the runs and one at that extreme") {
  const Interval ends = mean_of(std::array{4.0, 4.0, 5.0, 5.0, 7.0}, {2, 9}).ci95.value();
  const auto student = [](const Summary& six, double side) {
    return six.mean + side * 2.570582 * std::sqrt(six.variance / 6);
  };
  CHECK(near(ends.low, student(summary_of(std::array{2., 4., 4., 5., 5., 7.}), -1), 1e-9));
  CHECK(near(ends.high, student(summary_of(std::array{4., 4., 5., 5., 7., 9.}), 1), 1e-9));
}

TEST_CASE("the interquartile mean ignores the outer quarters, and one run has no interval") {
  CHECK(interquartile_mean(std::array<double, 8>{-1e9, 0, 1, 2, 4, 5, 7, 1e9}, {}).mean == 3);
  CHECK(interquartile_mean(std::array<double, 3>{1, 2, 6}, {}).mean == 3);
  CHECK_FALSE(mean_of(std::array{0.1}, {0, 1}).ci95);
  CHECK(summary_of(std::array{0.1, 0.1, 0.1}).mean == 0.1);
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
