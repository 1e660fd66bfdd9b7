// A run as CSV, with a row for each pull, in the form that `fit` reads.
#include <fmt/format.h>

#include "labs/bandit/choices/engine/choices.h"
#include "labs/bandit/engine/bandit_lab.h"
#include "labs/bandit/engine/bandit_run.h"

namespace lslab {
namespace {

// Beyond what `fit` takes, the odds would only swell the file.
int columns_of_odds(const Experiment& experiment) {
  const int arms = Arms::of(experiment.values).count;
  return arms <= choices::kMostChoices &&
                 arms * experiment.values.number(kSteps) <= choices::kMostTrialsTimesArms
             ? arms
             : 0;
}

}  // namespace

std::string BanditLab::trial_columns(const Experiment& experiment) const {
  std::string columns = "trial,choice,reward";
  for (int arm = 1; arm <= columns_of_odds(experiment); ++arm)
    columns += fmt::format(",odds{}", arm);
  return columns;
}

std::string BanditLab::trial_rows(const Experiment& experiment, int agent, int run,
                                  std::string_view start) const {
  BanditRun played(experiment, agent);
  played.start(experiment, run);
  const int columns = columns_of_odds(experiment);
  const int change_every = experiment.values.whole(kChangeEvery);
  const int pulls = experiment.values.whole(kSteps);
  std::string rows;
  std::string odds;
  for (int done = 0; done < pulls; ++done) {
    if (columns > 0 && (done == 0 || (change_every > 0 && done % change_every == 0))) {
      odds.clear();
      for (const double of_arm : played.bandit.odds()) odds += fmt::format(",{}", of_arm);
    }
    const Ints arm = played.agent->choose();
    const Pull pull(arm, played.pull(arm));
    rows += fmt::format("{}{},{},{:d}{}\n", start, done + 1, pull.arm + 1, pull.won, odds);
  }
  return rows;
}

}  // namespace lslab
