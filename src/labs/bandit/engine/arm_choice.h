// Choosing among any number of arms. Each function uses one draw, strictly between 0 and 1.
#pragma once

#include <array>
#include <type_traits>

#include "core/lanes.h"

namespace lslab {

// Stands in for an `int` count of arms, and lets the compiler unroll the common case.
using TwoArms = std::integral_constant<int, 2>;

// Calls `visit(strand, k)` for each arm, dealing the arms out to the strands in turn.
template <int kStrands, class Count, class Visit>
[[gnu::always_inline]] inline void deal_arms(Count arms, Visit visit) {
  int first = 0;
  for (; first + kStrands <= arms; first += kStrands) {
    for (int strand = 0; strand < kStrands; ++strand) visit(strand, first + strand);
  }
  for (int strand = 0; strand < kStrands - 1; ++strand) {
    if (first + strand < arms) visit(strand, first + strand);
  }
}

// The k with the highest `value(k)`. A tie favours none, and no value may be NaN. The sums are kept
// in separate strands, so that the processor need not wait for one arm's before it starts on the
// next.
template <class Count, class ValueOf>
Ints pick_highest(Count arms, ValueOf value, Floats draw) {
  constexpr int kStrands = std::is_same_v<Count, TwoArms> ? 1 : 4;
  std::array<Floats, kStrands> tops;
  tops.fill(value(0));
  deal_arms<kStrands>(arms, [&](int s, int k) { tops[s] = larger(tops[s], value(k)); });
  Floats top = tops[0];
  for (int s = 1; s < kStrands; ++s) top = larger(top, tops[s]);

  std::array<Ints, kStrands + 1> ties_before{};
  deal_arms<kStrands>(arms, [&](int s, int k) { ties_before[s + 1] -= value(k) == top; });
  for (int s = 0; s < kStrands; ++s) ties_before[s + 1] += ties_before[s];
  const Ints wanted = truncated(draw * to_floats(ties_before[kStrands]));

  // Each strand counts the arms that it passes before the wanted tie.
  std::array<Ints, kStrands> to_skip;
  std::array<Ints, kStrands> passed{};
  for (int s = 0; s < kStrands; ++s) to_skip[s] = wanted - ties_before[s];
  deal_arms<kStrands>(arms, [&](int s, int k) {
    to_skip[s] += value(k) == top;
    passed[s] -= to_skip[s] > -1;
  });
  Ints arm = passed[0] * kStrands;
  for (int s = 1; s < kStrands; ++s) arm = wanted < ties_before[s] ? arm : passed[s] * kStrands + s;
  return arm;
}

// Each k with a chance in proportion to `weight(k)`.
template <class Count, class WeightOf>
Ints pick_in_proportion(Count arms, WeightOf weight, Floats draw) {
  Floats total{};
  for (int k = 0; k < arms; ++k) total += weight(k);
  const Floats mark = draw * total;
  Floats so_far{};
  Ints arm{};
  for (int k = 0; k < arms - 1; ++k) {
    so_far += weight(k);
    arm -= so_far <= mark;
  }
  return arm;
}

// In each lane, `value` of that lane's own arm.
template <class ValueOf>
Floats of_arm(Ints arm, ValueOf value) {
  return by_lane([&](int lane) -> float { return value(arm[lane])[lane]; });
}

}  // namespace lslab
