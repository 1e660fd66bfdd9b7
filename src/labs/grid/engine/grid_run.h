// The one loop of steps in the grid world, for the batch and the stage alike.
#pragma once

#include <memory>

#include "experiment/experiment.h"
#include "labs/grid/engine/grid_agent.h"
#include "labs/grid/engine/grid_world.h"

namespace lslab {

constexpr int kPairs = kViews * kMoves;

// The true outcome of each move in every view.
using Truth = std::array<ViewsByOutcome, kMoves>;

template <class Rules>
std::unique_ptr<Truth> truth_of(const Rules& outcome) {
  auto truth = std::make_unique<Truth>();
  for (int move = 0; move < kMoves; ++move) {
    for (int view = 0; view < kViews; ++view) flip(truth->at(move).at(outcome(view, move)), view);
  }
  return truth;
}

// Counts the pairs of a view and a move whose reward an agent foretells rightly, over all of them.
class Examiner {
 public:
  explicit Examiner(const Truth& truth) : truth_(&truth) {}

  // Always for the same agent: only the moves that it has changed its mind about are counted again.
  int right_pairs(GridAgent& agent);

 private:
  const Truth* truth_;
  std::array<int, kMoves> revisions_{};
  std::array<int, kMoves> right_{};
};

class GridRun {
 public:
  GridRun(const Experiment& experiment, int agent_index);

  void start(Random random);
  int choose() { return epsilon_greedy_move(agent->values(world.view()), epsilon_, random_); }
  GridWorld::Step step(int move);
  int right_pairs() { return examiner_.right_pairs(*agent); }

  GridWorld world;
  std::unique_ptr<GridAgent> agent;

 private:
  double epsilon_;
  Examiner examiner_;
  Random random_{0};
};

}  // namespace lslab
