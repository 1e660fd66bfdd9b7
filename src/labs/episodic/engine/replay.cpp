#include "labs/episodic/engine/replay.h"

#include <utility>

namespace lslab {

Replay::Replay(const Experiment& experiment, int agent, int run) : trainer_(experiment, agent, 1) {
  trainer_.start_run(0, experiment.random_for_run(run));
}

EpisodeSummary Replay::play_episode(std::vector<Frame>* frames) {
  for (;;) {
    if (const auto summary = play_on(frames)) return *summary;
  }
}

std::optional<EpisodeSummary> Replay::play_on(std::vector<Frame>* frames) {
  constexpr int kStepsAtATime = 128;
  if (!so_far_ && frames != nullptr) frames->clear();
  EpisodeSummary& summary = so_far_ ? *so_far_ : so_far_.emplace();
  bool over = false;
  for (int step = 0; step < kStepsAtATime && !over; ++step) {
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
  if (!over) return std::nullopt;
  ++episodes_played_;
  diverged_ = summary.diverged;
  return std::exchange(so_far_, std::nullopt);
}

}  // namespace lslab
