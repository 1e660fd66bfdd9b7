#include "labs/episodic/engine/policies.h"

#include "support.h"

namespace lslab {
namespace {

PerAction<Floats> values(float a, float b, float c) {
  return PerAction<Floats>(3, {splat(a), splat(b), splat(c)});
}

PerAction<Floats> values(float a, float b, float c, float d) {
  return PerAction<Floats>(4, {splat(a), splat(b), splat(c), splat(d)});
}

// Sweeps the draw evenly, and compares how often each action comes up.
void check_shares(const PerAction<Floats>& weights, std::array<double, kMostActions> expected) {
  constexpr int kDraws = 30'000;
  std::array<double, kMostActions> shares{};
  for (int i = 0; i < kDraws; ++i) {
    shares.at(sample(weights, uniformly((i + 0.5) / kDraws))[0]) += 1.0 / kDraws;
  }
  for (int a = 0; a < kMostActions; ++a) CHECK(near(shares[a], expected[a], 1e-4));
}

}  // namespace

TEST_CASE("ties favour no action") {
  check_shares(greedy(values(1, 3, 2)), {0, 1, 0});
  check_shares(greedy(values(3, 1, 3)), {0.5, 0, 0.5});
  check_shares(greedy(values(-1, 0, 0)), {0, 0.5, 0.5});
  check_shares(greedy(values(0, 0, 0)), {1.0 / 3, 1.0 / 3, 1.0 / 3});
  check_shares(greedy(values(-1, -3, -2, -1)), {0.5, 0, 0, 0.5});
  check_shares(greedy(values(-2, -3, -2, -1)), {0, 0, 0, 1});
}

TEST_CASE("the most extreme draws never pick an action of weight 0") {
  CHECK(sample(values(0, 1, 0), splat(0x1p-24F))[0] == 1);
  CHECK(sample(values(1, 1, 0), splat(1 - 0x1p-24F))[0] == 1);
  CHECK(sample(values(1, 1, 1, 0), splat(1 - 0x1p-24F))[0] == 2);
}

TEST_CASE("epsilon-greedy explores evenly") {
  check_shares(epsilon_greedy(values(1, 3, 2), splat(0.3F)), {0.1, 0.8, 0.1});
  check_shares(epsilon_greedy(values(3, 3, 2), splat(0.3F)), {0.45, 0.45, 0.1});
  check_shares(epsilon_greedy(values(1, 3, 2, 3), splat(0.4F)), {0.1, 0.4, 0.1, 0.4});
}

TEST_CASE("softmax is eq. 21, also for Q near -500 at a temperature of 0.01") {
  const double total = std::exp(0.5) + std::exp(1.5) + std::exp(-1.0);
  check_shares(softmax(values(1, 3, -2), 0.5),
               {std::exp(0.5) / total, std::exp(1.5) / total, std::exp(-1.0) / total});
  const double second = std::exp(-100.0 / 64);
  check_shares(softmax(values(-500, -500 - 1.F / 64, -510), 100),
               {1 / (1 + second), second / (1 + second), 0});
}

}  // namespace lslab
