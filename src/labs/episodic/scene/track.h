// Replays that are worked off a little in each frame, so that no seek can freeze the page.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "app/scene.h"
#include "core/statistics.h"
#include "labs/episodic/engine/replay.h"

namespace lslab {

struct RecordedEpisode {
  int index = -1;
  std::vector<Frame> frames;
  EpisodeSummary summary;

  // Once the episode is over, it is the last. There must be frames.
  [[nodiscard]] const Frame& decision_at(double step) const {
    return frames[std::clamp(static_cast<int>(step), 0, std::max(summary.outcome.steps - 1, 0))];
  }
};

struct RunOfAgent {
  Experiment experiment;
  int agent = 0;
  int run = 0;
  std::vector<NewWorld> worlds;

  [[nodiscard]] Replay replay() const { return {experiment, agent, run, worlds}; }
  bool operator==(const RunOfAgent&) const = default;
};

// Any one episode of a run, step by step.
class Track {
 public:
  // The old picture stays until the new one is ready.
  void follow(const RunOfAgent& source);
  // Returns whether `episode()` is now that episode, or the one in which the run diverged.
  bool seek(int episode, const HasTime& has_time);

  [[nodiscard]] const RecordedEpisode& episode() const { return shown_; }
  [[nodiscard]] const RunOfAgent& source() const { return source_; }
  // As it is after `episode()`; none while the replay is elsewhere.
  [[nodiscard]] const Agent* learner() const {
    return replay_ && latest_is_shown_ ? &replay_->agent() : nullptr;
  }
  [[nodiscard]] Interval gauge() const { return gauge_; }

 private:
  RunOfAgent source_;
  std::optional<Replay> replay_;
  RecordedEpisode latest_;  // the last that the replay played
  RecordedEpisode shown_;
  bool latest_is_shown_ = false;
  Interval gauge_{};
};

// A summary of every episode of a run.
class History {
 public:
  void follow(const RunOfAgent& source);
  // Returns whether it is complete.
  bool extend(const HasTime& has_time);

  [[nodiscard]] bool complete() const { return complete_; }
  [[nodiscard]] const std::vector<EpisodeSummary>& episodes() const { return episodes_; }

 private:
  RunOfAgent source_;
  std::optional<Replay> replay_;  // none once complete
  bool complete_ = true;
  std::vector<EpisodeSummary> episodes_;
};

}  // namespace lslab
