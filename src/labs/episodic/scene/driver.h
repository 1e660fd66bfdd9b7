// An episode played by hand, on the agents' own physics.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "labs/episodic/scene/track.h"

namespace lslab {

// In the order of ArrowKey.
using HeldArrows = std::array<bool, 4>;

class Driver {
 public:
  // Starts where the agents do in that episode.
  Driver(const Experiment& experiment, int run, int episode);

  // None where the task has no action for that key.
  [[nodiscard]] std::optional<int> action_for(ArrowKey key) const;
  // Two arrows at once count as none.
  [[nodiscard]] std::optional<int> action_for(const HeldArrows& arrows) const;

  void hold(std::optional<int> action);
  // Takes every step that begins before `step`, or until it `waits`.
  void advance_to(double step);

  [[nodiscard]] std::optional<int> held() const { return held_; }
  [[nodiscard]] bool started() const { return started_; }
  // With no key down a task coasts if it can, and otherwise stands still.
  [[nodiscard]] bool waits() const { return !held_ && !tapped_ && !finished(); }
  [[nodiscard]] bool finished() const {
    const EpisodeOutcome& outcome = episode_.summary.outcome;
    return outcome.reached_goal || outcome.steps == max_steps_;
  }
  [[nodiscard]] const RecordedEpisode& episode() const { return episode_; }

 private:
  std::unique_ptr<Environment> environment_;
  TaskActions actions_;
  int max_steps_;
  RecordedEpisode episode_;
  std::optional<int> coast_;
  std::optional<int> held_;
  std::optional<int> tapped_;  // a tap shorter than a step still counts for one
  bool started_ = false;
};

}  // namespace lslab
