#include "labs/episodic/acrobot/acrobot.h"

#include <algorithm>
#include <numbers>

#include "support.h"

namespace lslab {
namespace {

constexpr double kPi = std::numbers::pi;

// Eq. 22-31 with their constants spelled out, or Sutton's version of them.
State printed_step(State state, double torque, bool sutton) {
  constexpr double kM = 1;
  constexpr double kL = 1;
  constexpr double kLc = 0.5;
  constexpr double kI = 1;
  constexpr double kG = 9.8;
  auto& [t1, t2, w1, w2] = state;
  const double d1 =
      kM * kLc * kLc + kM * (kL * kL + kLc * kLc + 2 * kL * kLc * std::cos(t2)) + 2 * kI;
  const double d2 = kM * (kLc * kLc + kL * kLc * std::cos(t2)) + kI;
  const double phi2 = kM * kLc * kG * std::cos(t1 + t2 - kPi / 2);
  const double phi1 = -kM * kL * kLc * w2 * w2 * std::sin(t2) -
                      2 * kM * kL * kLc * w1 * w2 * std::sin(t2) +
                      (kM * kLc + kM * kL) * kG * std::cos(t1 - kPi / 2) + phi2;
  const double centripetal = sutton ? kM * kL * kLc * w1 * w1 * std::sin(t2) : 0;
  const double a2 =
      (torque + d2 / d1 * phi1 - centripetal - phi2) / (kM * kLc * kLc + kI - d2 * d2 / d1);
  const double a1 = -(d2 * a2 + phi1) / d1;
  w1 = std::clamp(w1 + a1 * 0.05, -4 * kPi, 4 * kPi);
  const double limit = (sutton ? 9 : 4) * kPi;
  w2 = std::clamp(w2 + a2 * 0.05, -limit, limit);
  t1 = std::remainder(t1 + w1 * 0.05, 2 * kPi);
  t2 += w2 * 0.05;
  if (sutton) return {t1, std::remainder(t2, 2 * kPi), w1, w2};
  if (std::abs(t2) > 0.75 * kPi) w2 = 0;
  t2 = std::clamp(t2, -0.75 * kPi, 0.75 * kPi);
  return state;
}

}  // namespace

TEST_CASE("a step is eq. 22-31, with the goal one link above the bar") {
  Random random(1);
  Values values(acrobot().settings);
  int goals = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const bool sutton = trial % 2 == 1;
    values.set(kPhysics, sutton ? "sutton" : "paper");
    values.set(kTorque, between(random, 0, 20));
    values.set(kSubsteps, 1.0 + below(random, 4));
    State state;
    for (int v = 0; v < kStateVariables; ++v)
      state[v] = between(random, -1, 1) * acrobot().rules(values).variables[v].high;
    const int action = below(random, kPushes.size());
    const Transition next = acrobot().create(values)->transition(state, action);

    for (int i = 0; i < values.whole(kSubsteps); ++i)
      state = printed_step(state, (action - 1) * values.number(kTorque), sutton);
    for (int v = 0; v < kStateVariables; ++v) REQUIRE(near(next.state[v], state[v], 1e-9));
    REQUIRE(next.goal == (-std::cos(state[0]) - std::cos(state[0] + state[1]) > 1));
    REQUIRE(next.reward == (next.goal ? 0 : -1));
    goals += next.goal ? 1 : 0;
  }
  CHECK(goals > 100);
}

TEST_CASE("every physics stays in bounds under a constant torque, however strong") {
  for (const std::string_view physics : kPhysicsNames) {
    Values values(acrobot().settings);
    values.set(kPhysics, std::string(physics));
    values.set(kTorque, 100.0);
    const auto lanes = acrobot().create(values);
    Percept percept;
    for (int step = 0; step < 2000; ++step) {
      lanes->step(Ints{0, 1, 2, step / 7 % 3}, percept);
      for (const Floats x : percept.observation)
        REQUIRE_FALSE(any(~((x > -1e-6F) & (x < 1 + 1e-6F))));
    }
  }
}

TEST_CASE("the lanes follow the same physics, and stay in bounds under any torque") {
  Random random(2);
  for (const double torque : {10.0, 100.0}) {
    Values values(acrobot().settings);
    values.set(kTorque, torque);
    const auto lanes = acrobot().create(values);
    Percept percept;
    for (int step = 0; step < 2000; ++step) {
      const State before = lanes->state(3);
      const int action = below(random, kPushes.size());
      lanes->step(Ints{0, 1, 2, action}, percept);
      const State expected = lanes->transition(before, action).state;
      for (int v = 0; v < kStateVariables; ++v) {
        REQUIRE(near(lanes->state(3)[v], expected[v], 1e-4));
        REQUIRE_FALSE(
            any(~((percept.observation[v] > -1e-6F) & (percept.observation[v] < 1 + 1e-6F))));
      }
    }
    CHECK(lanes->state(1) == State{});  // no torque, no motion

    const State other = lanes->state(3);
    lanes->reset(0, {}, percept);
    CHECK(lanes->state(0) == State{});
    CHECK(lanes->state(3) == other);
  }
}

}  // namespace lslab
