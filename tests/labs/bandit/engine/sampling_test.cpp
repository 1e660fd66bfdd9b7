#include <algorithm>
#include <vector>

#include "labs/bandit/engine/arm_choice.h"
#include "labs/bandit/engine/beta.h"
#include "support.h"

namespace lslab {
namespace {

LaneRandom seeded(std::uint64_t seed) {
  Random source(seed);
  LaneRandom random;
  for (int lane = 0; lane < kLanes; ++lane) random.seed(lane, source);
  return random;
}

// For whole a and b it is the chance of at least a wins in a + b - 1 trials.
double beta_cdf(int a, int b, double x) {
  const int n = a + b - 1;
  double sum = 0;
  for (int k = a; k <= n; ++k) {
    sum += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) +
                    k * std::log(x) + (n - k) * std::log1p(-x));
  }
  return sum;
}

std::vector<double> sorted_betas(int a, int b, int count) {
  LaneRandom random = seeded(a + b);
  std::vector<double> draws;
  while (std::ssize(draws) < count) {
    const Floats x = draw_beta(uniformly(a), uniformly(b), random);
    for (int lane = 0; lane < kLanes; ++lane) draws.push_back(x[lane]);
  }
  std::ranges::sort(draws);
  return draws;
}

}  // namespace

TEST_CASE("the logarithm is as close as a float allows") {
  Random random(1);
  for (int trial = 0; trial < 5000; ++trial) {
    const auto x =
        static_cast<float>(std::exp(between(random, -30, 30) * (trial % 2 == 0 ? 1 : 0.01)));
    REQUIRE(near(logarithm(splat(x))[0], std::log(1.0 * x), 3e-7 * std::abs(std::log(x)) + 1e-9));
  }
  CHECK(logarithm(splat(1))[0] == 0);
}

TEST_CASE("Beta draws have the exact distribution, from flat to sharply peaked") {
  constexpr int kDraws = 100'000;
  for (const auto& [a, b] : {std::pair{1, 1}, {2, 1}, {1, 40}, {3, 5}, {600, 400}}) {
    const auto draws = sorted_betas(a, b, kDraws);
    for (const double share : {0.001, 0.02, 0.25, 0.5, 0.75, 0.98, 0.999}) {
      const double error = std::sqrt(share * (1 - share) / kDraws);
      CHECK(near(beta_cdf(a, b, draws[static_cast<int>(share * kDraws)]), share, 4 * error));
    }
  }
  // At the most pulls allowed it is normal, and 95% lie within 1.96 deviations.
  const auto draws = sorted_betas(5'000'000, 5'000'000, kDraws);
  CHECK(near((draws[97'500] - draws[2'500]) / std::sqrt(0.25 / 1e7), 2 * 1.96, 0.05));
}

TEST_CASE("the highest value is picked, and ties evenly") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const int arms = 2 + below(random, 14);
    std::vector<Floats> values(arms);
    for (Floats& value : values) {
      for (int lane = 0; lane < kLanes; ++lane)
        value[lane] = static_cast<float>(below(random, 3) - 1);
    }
    const auto value = [&](int k) { return values[k]; };
    const int lane = trial % kLanes;
    const auto in_lane = [&](Floats x) { return x[lane]; };
    const float top = std::ranges::max(values, {}, in_lane)[lane];
    const auto ties = static_cast<int>(std::ranges::count(values, top, in_lane));
    std::vector<int> picks(arms);
    for (int i = 0; i < 3 * ties; ++i) {
      const Floats draw = uniformly((i + 0.5) / (3 * ties));
      ++picks.at((arms == 2 ? pick_highest(TwoArms{}, value, draw)
                            : pick_highest(arms, value, draw))[lane]);
    }
    for (int k = 0; k < arms; ++k) REQUIRE(picks[k] == (values[k][lane] == top ? 3 : 0));
  }
}

TEST_CASE("arms are picked in proportion to their weights") {
  const std::array weights{0.F, 3.F, 0.F, 1.F, 4.F};
  std::array<int, 5> picks{};
  for (int i = 0; i < 80; ++i) {
    ++picks.at(pick_in_proportion(
        5, [&](int k) { return splat(weights.at(k)); }, uniformly((i + 0.5) / 80))[0]);
  }
  CHECK(picks == std::array{0, 30, 0, 10, 40});
}

}  // namespace lslab
