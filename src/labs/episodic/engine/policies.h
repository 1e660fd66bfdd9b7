// A policy gives each action a weight, and one random draw then picks in proportion. Every agent
// thus uses the same draw at the same step, and a tie favours no action.
#pragma once

#include "core/vector_math.h"
#include "labs/episodic/engine/actions.h"

namespace lslab {

inline Floats largest(const PerAction<Floats>& x) {
  const Floats of_three = larger(larger(x[0], x[1]), x[2]);
  return x.has_fourth() ? larger(of_three, x[3]) : of_three;
}

inline Floats sum_of(const PerAction<Floats>& x) {
  const Floats of_three = x[0] + x[1] + x[2];
  return x.has_fourth() ? of_three + x[3] : of_three;
}

inline Floats value_of(Ints action, const PerAction<Floats>& x) {
  Floats value = action == 1 ? x[1] : x[2];
  if (x.has_fourth()) value = action == 3 ? x[3] : value;
  return action == 0 ? x[0] : value;
}

[[gnu::cold]] inline PerAction<double> in_lane(const PerAction<Floats>& x, int lane) {
  return by_action(x.size(), [&](int a) { return double{x[a][lane]}; });
}

// Turns weights into chances.
[[gnu::cold]] inline void normalise(PerAction<double>& weights) {
  double total = 0;
  for (const double weight : weights) total += weight;
  for (double& weight : weights) weight /= total;
}

// `draw` lies strictly between 0 and 1.
inline Ints sample(const PerAction<Floats>& weights, Floats draw) {
  const Floats first_two = weights[0] + weights[1];
  const Floats x = draw * sum_of(weights);
  const Ints of_three = -(x >= weights[0]) - (x >= first_two);
  return weights.has_fourth() ? of_three - (x >= first_two + weights[2]) : of_three;
}

inline PerAction<Floats> greedy(const PerAction<Floats>& values) {
  const Floats top = largest(values);
  return by_action(values.size(), [&](int a) { return where(values[a] == top, splat(1)); });
}

inline PerAction<Floats> epsilon_greedy(const PerAction<Floats>& q, Floats epsilon) {
  const PerAction<Floats> best = greedy(q);
  const Floats explore = epsilon * sum_of(best) * (q.has_fourth() ? 1.F / 4 : 1.F / 3);
  const Floats exploit = 1 - epsilon;
  return by_action(q.size(), [&](int a) { return explore + exploit * best[a]; });
}

// Eq. 21. Subtracting the top value changes no ratio, and keeps the weights from all underflowing.
inline PerAction<Floats> softmax(const PerAction<Floats>& q, float inverse_temperature) {
  const Floats top = largest(q);
  return by_action(q.size(),
                   [&](int a) { return exp_of_negative((q[a] - top) * inverse_temperature); });
}

}  // namespace lslab
