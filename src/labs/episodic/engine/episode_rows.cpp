// A run as CSV, with a row for each episode.
#include <fmt/format.h>

#include "labs/episodic/engine/trainer.h"

namespace lslab {

std::string EpisodicLab::trial_columns(const Experiment& /*experiment*/) const {
  return "episode,steps,reward,reached,diverged";
}

// A run that diverges ends there.
std::string EpisodicLab::trial_rows(const Experiment& experiment, int agent, int run,
                                    std::string_view start) const {
  Trainer trainer(experiment, agent, 1);
  trainer.start_run(0, experiment.random_for_run(run));
  const int episodes = experiment.values.whole(kEpisodes);
  std::string rows;
  for (int done = 0; done < episodes;) {
    trainer.decide();
    trainer.advance([&](int /*lane*/, EpisodeOutcome outcome, bool diverged) {
      rows += fmt::format("{}{},{},{},{:d},{:d}\n", start, ++done, outcome.steps, outcome.reward,
                          outcome.reached_goal, diverged);
      if (diverged) done = episodes;
    });
  }
  return rows;
}

}  // namespace lslab
