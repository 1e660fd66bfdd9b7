#include "labs/bandit/engine/comparison.h"

#include "labs/bandit/engine/bandit_lab.h"

namespace lslab {

Score score_of(std::span<const Pull> pulls) {
  Score score;
  for (const Pull& pull : pulls) score.add(pull);
  return score;
}

Score play_alone(const Experiment& experiment, int agent) {
  BanditRun run(experiment, agent);
  run.start(experiment, experiment.values.whole(kFirstRun));
  Score score;
  for (int left = experiment.values.whole(kSteps); left > 0; --left) {
    const Ints arm = run.agent->choose();
    score.add({arm, run.pull(arm)});
  }
  return score;
}

}  // namespace lslab
