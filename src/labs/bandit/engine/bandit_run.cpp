#include "labs/bandit/engine/bandit_run.h"

#include <array>

namespace lslab {

BanditRun::BanditRun(const Experiment& experiment, int agent_index) : bandit(experiment.values) {
  const AgentChoice& choice = experiment.agents.at(agent_index);
  agent = kind_of<BanditKind>(choice.kind).create(choice.values, bandit.arm_count());
}

void BanditRun::start(const Experiment& experiment, int first_run) {
  const auto of_lane = [&](int lane) { return experiment.random_for_run(first_run + lane); };
  auto randoms = by_lane<std::array<Random, kLanes>>(of_lane);
  bandit.start_runs(randoms);
  agent->start_runs(randoms);
  agent->hear_oracle(bandit.midpoint());
}

}  // namespace lslab
