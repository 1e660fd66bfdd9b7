// Rescorla & Wagner (1972). On each trial the cause, if present, and the context both learn from
// their joint error. A table has no order, so this is the cause's expected strength after as many
// trials as the table has cases, each drawn from it at random.
#pragma once

#include <array>
#include <cmath>

#include "labs/causal/engine/models.h"

namespace lslab {

inline Judgement rescorla_wagner(const Table& t) {
  constexpr double kCauseRate = 0.3;
  constexpr double kContextRate = 0.15;
  const double cases = t.a + t.b + t.c + t.d;
  if (cases == 0) return std::nullopt;
  const double with = (t.a + t.b) / cases;
  // One trial takes (cause, context, 1) to these two new strengths.
  using Step = std::array<std::array<double, 3>, 2>;
  Step step{{{1 - kCauseRate * with, -kCauseRate * with, kCauseRate * t.a / cases},
             {-kContextRate * with, 1 - kContextRate, kContextRate * (t.a + t.c) / cases}}};
  const auto after = [](const Step& second, const Step& first) {
    Step both{};
    for (int i = 0; i < 2; ++i) {
      for (int j = 0; j < 3; ++j)
        both[i][j] = second[i][0] * first[0][j] + second[i][1] * first[1][j];
      both[i][2] += second[i][2];
    }
    return both;
  };
  Step all{{{1, 0, 0}, {0, 1, 0}}};
  for (auto left = std::llround(std::ceil(cases)); left > 0; left /= 2, step = after(step, step)) {
    if (left % 2 == 1) all = after(step, all);
  }
  return all[0][2];
}

}  // namespace lslab
