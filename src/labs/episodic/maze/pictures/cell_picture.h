// One cell as a bandit whose arms are its four moves.
#pragma once

#include <optional>
#include <string>

#include "labs/episodic/maze/pictures/knowledge.h"
#include "report/arms_chart.h"

namespace lslab {

struct CellChoice {
  CellKnowledge known;
  std::optional<int> taken;  // where the agent stands there, and is about to move
  Pay pay;

  // The move that is taken, or else the likeliest. None if several tie.
  [[nodiscard]] std::optional<int> winner() const;
  // Where only the goal's step is free, Q/tau + 1 is goals a step: a rate of wins, like an arm's.
  // This is that 1, or else 0.
  [[nodiscard]] double raise() const;
};

// One plain sentence.
std::string why_it_wins(const CellChoice& choice);

ArmsChart chart_of(const CellChoice& choice, int agent);

}  // namespace lslab
