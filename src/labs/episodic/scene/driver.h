// An episode played by hand, on the agents' own physics.
#pragma once

#include <memory>

#include "labs/episodic/scene/track.h"

namespace lslab {

class Driver {
 public:
  static constexpr int kCoast = 1;

  static int action_for(bool left, bool right) { return kCoast - int{left} + int{right}; }

  // Starts where the agents do in that episode.
  Driver(const Experiment& experiment, int run, int episode);

  void hold(int action);
  // Takes every step that begins before `step`.
  void advance_to(double step);

  [[nodiscard]] int held() const { return held_; }
  [[nodiscard]] bool started() const { return started_; }
  [[nodiscard]] bool finished() const {
    const EpisodeOutcome& outcome = episode_.summary.outcome;
    return outcome.reached_goal || outcome.steps == max_steps_;
  }
  [[nodiscard]] const RecordedEpisode& episode() const { return episode_; }

 private:
  std::unique_ptr<Environment> environment_;
  int max_steps_;
  RecordedEpisode episode_;
  int held_ = kCoast;
  int tapped_ = kCoast;  // a tap shorter than a step still counts for one
  bool started_ = false;
};

}  // namespace lslab
