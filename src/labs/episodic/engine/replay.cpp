#include "labs/episodic/engine/replay.h"

#include <algorithm>
#include <utility>

namespace lslab {

Replay::Replay(const Experiment& experiment, int agent, int run, std::vector<NewWorld> worlds)
    : trainer_(experiment, agent, 1),
      kind_(&EpisodicLab::of(experiment).environment()),
      worlds_(std::move(worlds)) {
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
  for (int step = 0; step < kStepsAtATime; ++step) {
    const Frame frame = decide();
    if (frames != nullptr) frames->push_back(frame);
    if (const auto summary = advance(frame)) return summary;
  }
  return std::nullopt;
}

Frame Replay::decide() {
  if (!so_far_) {
    so_far_.emplace();
    const auto world = std::ranges::find(worlds_, episodes_played_, &NewWorld::episode);
    if (world != worlds_.end()) trainer_.change_world(kind_->create(world->values));
  }
  const int action = trainer_.decide()[0];
  return {trainer_.environment().state(0), action, trainer_.agent().reasons(0)};
}

std::optional<EpisodeSummary> Replay::advance(const Frame& decided) {
  EpisodeSummary& summary = so_far_.value();
  bool over = false;
  trainer_.advance([&](int /*lane*/, EpisodeOutcome outcome, bool diverged) {
    summary.outcome = outcome;
    summary.diverged = diverged;
    over = true;
  });
  if (const auto& aim = decided.reasons.aim) {
    summary.reference = aim->lasting;
    summary.searching_steps += over || aim->satisfied ? 0 : 1;
  }
  if (!over) return std::nullopt;
  ++episodes_played_;
  diverged_ = summary.diverged;
  return std::exchange(so_far_, std::nullopt);
}

}  // namespace lslab
