#include "models/ls.h"

#include "support.h"

namespace lslab {
namespace {

// Eq. 17 for action 0 of two, which are then H and L in some order.
double two_action_lsrl(double q, double tau, double other_q, double other_tau, double reference) {
  return lsrl(q, tau, {bias_term(q, other_q), bias_term(tau, other_tau)}, reference);
}

}  // namespace

TEST_CASE("eq. 1 and eq. 17 on a worked table") {
  CHECK(near(ls(8, 2, 1, 4), 0.763636, 1e-6));
  CHECK(ls(0, 0, 0, 0) == 0.5);
  CHECK(near(two_action_lsrl(8, 10, 1, 5, 0.5), 0.783333, 1e-6));
}

TEST_CASE("eq. 1 in counts is eq. 1-3 in probabilities") {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const double a = between(random, 1, 50);
    const double b = between(random, 1, 50);
    const double c = between(random, 1, 50);
    const double d = between(random, 1, 50);
    const double n = a + b + c + d;
    const double positive = (b + d) / n * (b / (b + d)) * (d / (b + d));
    const double negative = (a + c) / n * (a / (a + c)) * (c / (a + c));
    CHECK(near(ls(a, b, c, d), (a / n + positive) / (a / n + positive + b / n + negative), 1e-12));
  }
}

TEST_CASE("eq. 4 and 5: LS is P(E|C) for a common cause, and 0.5 for a rare one") {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const double p = between(random, 0.05, 0.95);
    const double q = between(random, 0.05, 0.95);
    CHECK(near(ls(1e7 * p, 1e7 * (1 - p), q, 1 - q), p, 1e-5));
    CHECK(near(ls(p, 1 - p, 1e7 * q, 1e7 * (1 - q)), 0.5, 1e-5));
  }
}

TEST_CASE("eq. 18 and 19: LSRL is Q/tau for the most tried action, and R_c for the least") {
  Random random(3);
  for (int i = 0; i < 200; ++i) {
    const double high = between(random, -1, -0.1);
    const double low = between(random, -1, -0.1);
    const double reference = between(random, -2, 2);
    CHECK(near(two_action_lsrl(1e7 * high, 1e7, low, 1, reference), high, 1e-5));
    CHECK(near(two_action_lsrl(low, 1, 1e7 * high, 1e7, reference), reference, 1e-5));
  }
}

TEST_CASE("eq. 17 is finite at its poles, and R_c where nothing is known") {
  CHECK(two_action_lsrl(0, 0, 0, 0, -0.98) == -0.98);
  CHECK(two_action_lsrl(3, 0, 1, 0, -0.98) == -0.98);
  const Floats q{5, 5, 5, 1e9};
  const Floats other{-5, std::nextafter(-5.F, 0.F), -5.001F, -1e9};
  const Floats tau{1, 1, 1e-44F, 0};
  const Floats values = lsrl(q, tau, {bias_term(q, other), bias_term(tau, tau)}, splat(-1));
  for (int lane = 0; lane < kLanes; ++lane) CHECK(std::isfinite(values[lane]));
}

TEST_CASE("only an action that has been tried can satisfy") {
  CHECK(satisfies(-49, 50, -0.98));
  CHECK_FALSE(satisfies(-99, 100, -0.98));
  CHECK_FALSE(satisfies(0, 0, -2));
}

}  // namespace lslab
