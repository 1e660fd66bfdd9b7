#include "labs/grid/engine/grid_run.h"

#include <bit>
#include <utility>

namespace lslab {
namespace {

template <bool kEveryBumpCosts>
const Truth& world_truth() {
  static const auto truth =
      truth_of([](View view, int move) { return outcome_of(view, move, kEveryBumpCosts); });
  return *truth;
}

}  // namespace

int Examiner::right_pairs(GridAgent& agent) {
  int total = 0;
  for (int move = 0; move < kMoves; ++move) {
    if (std::exchange(revisions_.at(move), agent.revision(move)) != agent.revision(move)) {
      const ViewsByOutcome& expected = agent.expectations(move);
      const ViewsByOutcome& real = truth_->at(move);
      int right = 0;
      for (std::size_t word = 0; word < real[0].size(); ++word) {
        std::uint64_t agreed = 0;
        for (int outcome = 0; outcome < kOutcomes; ++outcome)
          agreed |= expected[outcome][word] & real[outcome][word];
        right += std::popcount(agreed);
      }
      right_.at(move) = right;
    }
    total += right_.at(move);
  }
  return total;
}

GridRun::GridRun(const Experiment& experiment, int agent_index)
    : world(experiment.values),
      agent(kind_of<GridKind>(experiment.agents.at(agent_index).kind)
                .create(experiment.agents.at(agent_index).values)),
      epsilon_(experiment.agents.at(agent_index).values.number(kGridEpsilon)),
      examiner_(world.every_bump_costs() ? world_truth<true>() : world_truth<false>()) {}

void GridRun::start(Random random) {
  world.start_run(random);
  agent->start_run();
  random_ = random;
}

GridWorld::Step GridRun::step(int move) {
  const View view = world.view();
  const GridWorld::Step step = world.step(move);
  agent->learn({view, move, step.told, step.next});
  return step;
}

}  // namespace lslab
