#include "labs/bandit/engine/comparison.h"

#include <cmath>
#include <set>

#include "labs/bandit/engine/bandit_lab.h"

namespace lslab {
namespace {

// Asking many times serves for every agent, also those with no closed form for it.
double chance_of_choosing(BanditAgent& agent, int arm) {
  constexpr int kAskings = 500;
  Ints same{};
  for (int i = 0; i < kAskings; ++i) same -= agent.choose() == arm;
  int total = 0;
  for (int lane = 0; lane < kLanes; ++lane) total += same[lane];
  return total / (1.0 * kAskings * kLanes);
}

}  // namespace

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

Likeness likeness_to(const Experiment& experiment, int agent, std::span<const Pull> pulls) {
  BanditRun run(experiment, agent);
  run.start(experiment, experiment.values.whole(kFirstRun));
  const int arms = run.bandit.arm_count();
  std::set<int> tried;
  int judged = 0;
  double log_chance = 0;
  for (const Pull& pull : pulls) {
    if (std::ssize(tried) == arms) {
      ++judged;
      log_chance +=
          std::log(std::lerp(chance_of_choosing(*run.agent, pull.arm), 1.0 / arms, kSlipChance));
    }
    tried.insert(pull.arm);
    run.agent->learn(Ints{} + pull.arm, pull.won ? ~Mask{} : Mask{});
  }
  return {judged, judged > 0 ? std::exp(log_chance / judged) : 0};
}

}  // namespace lslab
