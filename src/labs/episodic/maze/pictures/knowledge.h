// All that one agent knows of a maze, at one step of an episode.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "labs/episodic/engine/replay.h"
#include "labs/episodic/maze/engine/maze.h"

namespace lslab {

// None for an agent that learns no steps to go.
inline const PerAction<double>* tau_in(const Reasons& reasons) {
  if (reasons.terms) return &reasons.terms->tau;
  return reasons.scores && reasons.scores->tau.size() > 0 ? &reasons.scores->tau : nullptr;
}

struct CellKnowledge {
  Reasons reasons;
  std::array<int, kMazeMoves.size()> tries{};  // in this run

  [[nodiscard]] int visits() const { return tries[0] + tries[1] + tries[2] + tries[3]; }
  [[nodiscard]] bool satisfied() const {
    return visits() > 0 && reasons.aim && reasons.aim->satisfied;
  }
  // What the agent ranks the moves by.
  [[nodiscard]] const PerAction<double>& values() const {
    if (reasons.scores) return reasons.scores->values;
    return reasons.terms ? reasons.terms->values : reasons.q;
  }
};

// What a step taught.
struct Update {
  int cell = 0;
  int action = 0;
  Maze::Move move{};
  Reasons before;  // of that cell
  Reasons after;
};

// A move that shares in the last error.
struct Trace {
  int cell;
  int action;
  float strength;
};

struct Knowledge {
  std::vector<CellKnowledge> cells;  // empty until a replay has got there, or once it has diverged
  int cell = 0;                      // where the agent stands
  Frame frame;                       // and what it has decided there
  bool over = false;                 // then it will not make that move
  std::optional<Update> update;      // of the step that led here
  std::vector<Trace> traces;
};

}  // namespace lslab
