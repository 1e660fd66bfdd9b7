// The Acrobot's equations of motion. `Real` is a vector of lanes for the learners, and a double for
// the JavaScript environment.
#pragma once

#include <array>
#include <numbers>

#include "core/vector_math.h"

namespace lslab {

constexpr double kPi = std::numbers::pi;
constexpr double kAcrobotGoalHeight = 1;  // above the bar, in link lengths

struct Physics {
  bool centripetal = false;  // Sutton & Barto's book has this term; Sutton's NIPS paper does not
  bool runge_kutta = false;
  double seconds = 0;        // of one step of the integrator
  double joint_limit = kPi;  // at pi the joint turns freely
  double speed_limit1 = 4 * kPi;
  double speed_limit2 = 9 * kPi;
  double start_spread = 0;
};

template <class Real>
struct Pendulum {
  Real theta1{};  // from straight down
  Real theta2{};  // from the line of the first link
  Real omega1{};
  Real omega2{};
  // Kept, because the goal test and the next step both need them.
  SineCosine<Real> first = sine_cosine(theta1);
  SineCosine<Real> second = sine_cosine(theta2);

  [[gnu::always_inline]] void advance(Real torque, const Physics& physics) {
    if (physics.runge_kutta) {
      runge_kutta_step(torque, physics);
    } else {
      euler_step(torque, physics);
    }
    first = sine_cosine(theta1);
    second = sine_cosine(theta2);
  }

  [[nodiscard]] auto at_goal() const {
    const Real tip_height = first.sin * second.sin - first.cos * second.cos - first.cos;
    return tip_height > c(kAcrobotGoalHeight);
  }

  [[nodiscard]] Real reward() const { return at_goal() ? c(0) : c(-1); }

 private:
  using Rates = std::array<Real, 4>;  // of the four variables

  static constexpr Real c(double x) { return uniformly<Real>(x); }

  static Real within(Real x, double limit) { return clamped(x, c(-limit), c(limit)); }

  // For an angle that is less than a turn outside.
  static Real wrapped(Real angle) {
    return angle - ((angle >= c(kPi) ? c(2 * kPi) : c(0)) - (angle < c(-kPi) ? c(2 * kPi) : c(0)));
  }

  // With unit masses, lengths and inertias, centres of mass at 0.5, and g = 9.8.
  [[nodiscard, gnu::always_inline]] Rates rates(Real torque, const Physics& physics) const {
    const Real d1 = c(3.5) + second.cos;                                           // eq. 24
    const Real d2 = c(1.25) + c(0.5) * second.cos;                                 // eq. 25
    const Real phi2 = c(4.9) * (first.sin * second.cos + first.cos * second.sin);  // eq. 27
    const Real swing = omega2 * second.sin * (c(0.5) * omega2 + omega1);
    const Real phi1 = c(14.7) * first.sin - swing + phi2;  // eq. 26
    const Real per_d1 = c(1) / d1;
    const Real per_inertia = c(1) / (c(1.25) - d2 * d2 * per_d1);
    Real coupling = d2 * per_d1 * phi1 - phi2;
    if (physics.centripetal) coupling -= c(0.5) * omega1 * omega1 * second.sin;
    const Real alpha2 = (torque + coupling) * per_inertia;  // eq. 23
    const Real alpha1 = -(d2 * alpha2 + phi1) * per_d1;     // eq. 22
    return {omega1, omega2, alpha1, alpha2};
  }

  [[gnu::always_inline]] void euler_step(Real torque, const Physics& physics) {
    const Real dt = c(physics.seconds);
    const Rates now = rates(torque, physics);
    omega1 = within(omega1 + dt * now[2], physics.speed_limit1);  // eq. 28
    omega2 = within(omega2 + dt * now[3], physics.speed_limit2);  // eq. 29
    theta1 = wrapped(theta1 + dt * omega1);                       // eq. 30
    theta2 += dt * omega2;                                        // eq. 31
    if (physics.joint_limit < kPi) {
      omega2 = magnitude(theta2) > c(physics.joint_limit) ? c(0) : omega2;  // it stops dead
      theta2 = within(theta2, physics.joint_limit);
    } else {
      theta2 = wrapped(theta2);
    }
  }

  [[gnu::noinline]] void runge_kutta_step(Real torque, const Physics& physics) {
    const auto rates_after = [&](const Rates& k, double part) {
      const Real dt = c(part * physics.seconds);
      return Pendulum{theta1 + dt * k[0], theta2 + dt * k[1], omega1 + dt * k[2],
                      omega2 + dt * k[3]}
          .rates(torque, physics);
    };
    const Rates k1 = rates(torque, physics);
    const Rates k2 = rates_after(k1, 0.5);
    const Rates k3 = rates_after(k2, 0.5);
    const Rates k4 = rates_after(k3, 1);
    const auto change = [&](int v) {
      return c(physics.seconds / 6) * (k1[v] + c(2) * (k2[v] + k3[v]) + k4[v]);
    };
    // At high speeds one such step can make many turns.
    const auto turned = [](Real angle) {
      return within(angle - c(2 * kPi) * nearest_whole(angle * c(0.5 / kPi)), kPi);
    };
    theta1 = turned(theta1 + change(0));
    theta2 = turned(theta2 + change(1));
    omega1 = within(omega1 + change(2), physics.speed_limit1);
    omega2 = within(omega2 + change(3), physics.speed_limit2);
  }
};

}  // namespace lslab
