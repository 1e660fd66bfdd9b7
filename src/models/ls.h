// The equations of Kohno & Takahashi, "Reinforcement Learning Algorithm using Loosely Symmetric
// Reasoning", on one double or on a vector of lanes.
#pragma once

#include <limits>
#include <optional>

#include "core/vector_math.h"

namespace lslab {

// h(x, y): the form of every bias term (eq. 2, 3 and 17).
template <class Real>
Real bias_term(Real x, Real y) {
  return x + y == 0 ? Real{} : x * y / (x + y);
}

// Where LS ends up when it knows nothing (eq. 5).
constexpr double kLsReference = 0.5;

// Eq. 2 and 3, for counts a (cause, effect), b (cause alone), c (effect alone) and d (neither).
// They are the same for both rows of the table: the ground against which either is the figure.
template <class Real>
struct Biases {
  Real positive;
  Real negative;
};

template <class Real>
Biases<Real> biases(Real a, Real b, Real c, Real d) {
  return {bias_term(b, d), bias_term(a, c)};
}

// Eq. 1, for one row of the table.
template <class Real>
Real ls(Real effects, Real others, Biases<Real> ground) {
  const Real total = effects + others + (ground.positive + ground.negative);
  return total == 0 ? uniformly<Real>(kLsReference) : (effects + ground.positive) / total;
}

inline double ls(double a, double b, double c, double d) { return ls(a, b, biases(a, b, c, d)); }

// What all actions are judged against: h(Q_H, Q_L) and h(tau_H, tau_L), where H and L are the
// actions with the greatest and the least tau.
template <class Real>
struct Ground {
  Real q;
  Real tau;
};

// Eq. 17. Where the denominator vanishes nothing is known, and the value is the reference.
template <class Real>
Real lsrl(Real q, Real tau, Ground<Real> ground, Real reference) {
  const Real value = (q + 2 * reference * ground.tau - ground.q) / (tau + ground.tau);
  return magnitude(value) <= std::numeric_limits<float>::max() ? value : reference;
}

// h(x - a, y - b) + h(a, b), without the cancellation that would lose a small x and y.
template <class Real>
Real raised_bias_term(Real x, Real y, Real a, Real b) {
  const Real sum = a + b;
  const Real denominator = sum * (sum - x - y);
  return denominator == 0 ? bias_term(x - a, y - b) + bias_term(a, b)
                          : (x * b * b + y * a * a - sum * x * y) / denominator;
}

// Eq. 14; an action never tried has none.
inline std::optional<double> reward_per_step(double q, double tau) {
  return tau > 0 ? std::optional(q / tau) : std::nullopt;
}

// Our definition of the regimes of §2.3.
inline bool satisfies(double q, double tau, double reference) {
  const auto rate = reward_per_step(q, tau);
  return rate && *rate >= reference;
}

}  // namespace lslab
