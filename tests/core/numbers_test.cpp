#include <algorithm>
#include <numbers>
#include <vector>

#include "core/statistics.h"
#include "core/vector_math.h"
#include "support.h"

namespace lslab {

TEST_CASE("our sine, cosine and exponential agree with libm") {
  Random random(1);
  double worst_wave = 0;
  double worst_exp = 0;
  for (int i = 0; i < 50'000; ++i) {
    const auto angle = static_cast<float>(between(random, -2, 2) * std::numbers::pi);
    const auto [sin, cos] = sine_cosine(splat(angle));
    worst_wave = std::max({worst_wave, std::abs(sin[0] - std::sin(double{angle})),
                           std::abs(cos[0] - std::cos(double{angle}))});
    const auto x = static_cast<float>(between(random, -60, 0));
    worst_exp =
        std::max(worst_exp, std::abs(exp_of_negative(splat(x))[0] / std::exp(double{x}) - 1));
  }
  CHECK(worst_wave < 5e-7);
  CHECK(worst_exp < 5e-6);
  CHECK(exp_of_negative(splat(0))[0] == 1);
}

TEST_CASE("a lane's draws are uniform, inside (0, 1), and the same in any lane") {
  LaneRandom lanes;
  Random first(5);
  Random same(5);
  lanes.seed(0, first);
  lanes.seed(3, same);
  std::vector<int> tenths(10);
  for (int i = 0; i < 50'000; ++i) {
    const Floats draw = lanes.uniform();
    REQUIRE((draw[0] > 0 && draw[0] < 1 && draw[0] == draw[3]));
    ++tenths[static_cast<int>(draw[0] * 10)];
  }
  for (const int count : tenths) CHECK(near(count, 5000, 300));
}

TEST_CASE("Student's t matches the tables") {
  for (const auto& [freedom, t] :
       {std::pair{1, 12.706}, {7, 2.365}, {8, 2.306}, {19, 2.093}, {99, 1.984}}) {
    CHECK(near(student_t(freedom), t, 6e-4));
  }
  CHECK(near(student_t(10, 3), 2.870, 2e-3));
  CHECK(near(student_t(10, 66), 4.769, 1e-2));
}

TEST_CASE("moments give the textbook variance, also for sums too large for 64 bits") {
  for (const std::uint64_t base : {0ULL, 10'000'000'000ULL}) {
    Moments moments;
    moments.add(base + 2);
    CHECK(moments.summary(1).variance == 0);
    for (const int x : {4, 4, 4, 5, 5, 7, 9}) moments.add(base + x);
    CHECK(moments.summary(1).mean == static_cast<double>(base + 5));
    CHECK(near(moments.summary(2).variance, 32.0 / 7 / 4, 1e-12));
  }
}

}  // namespace lslab
