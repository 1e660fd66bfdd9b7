#include "experiment/replay.h"

namespace lslab {

Replay::Replay(const Experiment& experiment, int agent, int run) : trainer_(experiment, agent, 1) {
  trainer_.start_run(0, experiment.random_for_run(run));
}

EpisodeSummary Replay::play_episode(std::vector<Frame>* frames) {
  if (frames != nullptr) frames->clear();
  EpisodeSummary summary;
  for (bool over = false; !over;) {
    const int action = trainer_.decide()[0];
    const Reasons reasons = trainer_.agent().reasons(0);
    if (frames != nullptr) frames->push_back({trainer_.environment().state(0), action, reasons});
    trainer_.advance([&](int /*lane*/, EpisodeOutcome outcome, bool diverged) {
      summary.outcome = outcome;
      summary.diverged = diverged;
      over = true;
    });
    if (reasons.aim) {
      summary.reference = reasons.aim->lasting;
      summary.searching_steps += over || reasons.aim->satisfied ? 0 : 1;
    }
  }
  ++episodes_played_;
  diverged_ = summary.diverged;
  return summary;
}

}  // namespace lslab
