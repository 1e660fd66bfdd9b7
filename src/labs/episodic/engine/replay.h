// One run of one agent, an episode at a time, with the reasons for each step. Runs are
// deterministic, so going back is starting a new replay.
#pragma once

#include <optional>
#include <vector>

#include "labs/episodic/engine/trainer.h"

namespace lslab {

// A state, and what the agent decided there.
struct Frame {
  State state{};
  int action = 0;
  Reasons reasons;
};

struct EpisodeSummary {
  EpisodeOutcome outcome;
  bool diverged = false;
  std::optional<double> reference;  // R_c during the episode
  int searching_steps = 0;
};

// From this episode on, the task has these settings.
struct NewWorld {
  int episode = 0;
  Values values;

  bool operator==(const NewWorld&) const = default;
};

class Replay {
 public:
  Replay(const Experiment& experiment, int agent, int run, std::vector<NewWorld> worlds = {});

  // `frames` receives one frame for each step, and one for the last state.
  EpisodeSummary play_episode(std::vector<Frame>* frames = nullptr);
  // The same a few steps at a time, since an episode can take seconds. None until it has ended.
  std::optional<EpisodeSummary> play_on(std::vector<Frame>* frames = nullptr);

  // Or one tick at a time, in two halves, as the Trainer has them.
  Frame decide();
  std::optional<EpisodeSummary> advance(const Frame& decided);

  [[nodiscard]] const Agent& agent() const { return trainer_.agent(); }
  [[nodiscard]] bool midway() const { return so_far_.has_value(); }
  [[nodiscard]] int episodes_played() const { return episodes_played_; }
  [[nodiscard]] bool diverged() const { return diverged_; }  // then no episode follows

 private:
  Trainer trainer_;
  const EnvironmentKind* kind_;
  std::vector<NewWorld> worlds_;
  std::optional<EpisodeSummary> so_far_;
  int episodes_played_ = 0;
  bool diverged_ = false;
};

}  // namespace lslab
