// The one loop of pulls. Batches and the map use all its lanes, and the stage shows the first, so
// what the stage shows is exactly what the curves count.
#pragma once

#include <memory>

#include "experiment/experiment.h"
#include "labs/bandit/engine/bandit.h"
#include "labs/bandit/engine/bandit_agent.h"

namespace lslab {

// One pull of the first lane.
struct Pull {
  Pull(Ints arms, const Payout& payout)
      : arm(arms[0]), won(payout.won[0] != 0), regret(payout.regret[0] / kOddsUnit) {}

  int arm;
  bool won;
  double regret;
};

struct BanditRun {
  BanditRun(const Experiment& experiment, int agent_index);

  // The lanes get the runs from `first_run` on.
  void start(const Experiment& experiment, int first_run);

  Payout pull(Ints arm) {
    const Payout payout = bandit.pull(arm);
    agent->learn(arm, payout.won);
    if (bandit.move_on()) agent->hear_oracle(bandit.midpoint());
    return payout;
  }

  Bandit bandit;
  std::unique_ptr<BanditAgent> agent;
};

}  // namespace lslab
