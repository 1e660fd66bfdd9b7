// A policy gives each action a weight, and one random draw then picks in proportion. Every agent
// thus uses the same draw at the same step, and a tie favours no action.
#pragma once

#include "core/vector_math.h"
#include "labs/episodic/engine/percept.h"

namespace lslab {

inline Floats largest(const PerAction<Floats>& x) { return larger(larger(x[0], x[1]), x[2]); }

inline Floats value_of(Ints action, const PerAction<Floats>& x) {
  const Floats not_first = action == 1 ? x[1] : x[2];
  return action == 0 ? x[0] : not_first;
}

// `draw` lies strictly between 0 and 1.
inline Ints sample(const PerAction<Floats>& weights, Floats draw) {
  const Floats first_two = weights[0] + weights[1];
  const Floats x = draw * (first_two + weights[2]);
  return -(x >= weights[0]) - (x >= first_two);
}

inline PerAction<Floats> greedy(const PerAction<Floats>& values) {
  const Floats top = largest(values);
  const Floats one = splat(1);
  return {where(values[0] == top, one), where(values[1] == top, one), where(values[2] == top, one)};
}

inline PerAction<Floats> epsilon_greedy(const PerAction<Floats>& q, Floats epsilon) {
  const auto [a, b, c] = greedy(q);
  const Floats explore = epsilon * (a + b + c) * (1.F / kActions);
  const Floats exploit = 1 - epsilon;
  return {explore + exploit * a, explore + exploit * b, explore + exploit * c};
}

// Eq. 21. Subtracting the top value changes no ratio, and keeps the weights from all underflowing.
inline PerAction<Floats> softmax(const PerAction<Floats>& q, float inverse_temperature) {
  const Floats top = largest(q);
  return {exp_of_negative((q[0] - top) * inverse_temperature),
          exp_of_negative((q[1] - top) * inverse_temperature),
          exp_of_negative((q[2] - top) * inverse_temperature)};
}

}  // namespace lslab
