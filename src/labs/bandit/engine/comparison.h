// Sets a person's pulls beside those of an experiment's agents, in its first run.
#pragma once

#include <span>
#include <vector>

#include "labs/bandit/engine/bandit_run.h"

namespace lslab {

struct Score {
  int wins = 0;
  double regret = 0;
  int switches = 0;
  int last_arm = -1;

  void add(const Pull& pull) {
    wins += pull.won ? 1 : 0;
    regret += pull.regret;
    switches += last_arm >= 0 && pull.arm != last_arm ? 1 : 0;
    last_arm = pull.arm;
  }
};

Score score_of(std::span<const Pull> pulls);
// What the agent itself does with the same odds and the same draws.
Score play_alone(const Experiment& experiment, int agent);

}  // namespace lslab
