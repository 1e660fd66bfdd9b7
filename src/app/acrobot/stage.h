// One run of every agent, played side by side, episode by episode. Nothing here reaches a result.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "app/acrobot/driver.h"
#include "app/acrobot/track.h"

namespace lslab {

struct Speed {
  std::string_view label;
  double times_real;  // 0 is as fast as can be computed
};
constexpr std::array<Speed, 9> kSpeeds{{{"0.1×", 0.1},
                                        {"0.25×", 0.25},
                                        {"0.5×", 0.5},
                                        {"1×", 1},
                                        {"2×", 2},
                                        {"4×", 4},
                                        {"10×", 10},
                                        {"50×", 50},
                                        {"Flat out", 0}}};

class Stage {
 public:
  // Keeps its place, as far as the new experiment has one, and leaves any sandbox.
  void show(const Experiment& experiment);
  // Returns whether there is more to do, so that another frame is needed.
  bool update(double seconds, const HasTime& has_time);

  void reset() { go_to(0); }
  void step_once();
  void toggle_play();
  void go_to(int episode);
  void set_speed(int index) { speed_ = index; }
  void set_skipping(bool skipping) { skipping_ = skipping; }
  void set_run(int run);
  void set_focus(int agent);
  // Pins the present episode, to be drawn behind the others, or unpins it.
  void toggle_pin();
  // A sandbox: the focused agent learns this run again with a fixed reference.
  void drag_reference(std::optional<double> reference);
  // A sandbox: the user races the agents' present episode.
  void set_driving(bool driving);
  void steer(int action);

  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] bool ready() const { return ready_; }  // every track is at `episode()`
  [[nodiscard]] bool skipping() const { return skipping_; }
  [[nodiscard]] int speed() const { return speed_; }
  [[nodiscard]] int episode() const { return episode_; }
  [[nodiscard]] int episodes() const { return experiment_.values.whole(kEpisodes); }
  [[nodiscard]] double step() const { return step_; }
  // A run that diverged in an earlier episode stays where it stopped.
  [[nodiscard]] double step_in(const RecordedEpisode& episode) const;
  [[nodiscard]] int run() const { return run_; }
  [[nodiscard]] int focus() const { return focus_; }
  [[nodiscard]] std::optional<int> pinned() const { return pinned_; }
  [[nodiscard]] bool sandboxed() const { return dragged_ || driver_; }
  // Of the focused agent.
  [[nodiscard]] std::optional<double> dragged_reference() const {
    return dragged_agent_ == focus_ ? dragged_ : std::nullopt;
  }
  [[nodiscard]] const std::optional<Driver>& driver() const { return driver_; }
  // For as many of the first agents as fit the stage's memory.
  [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
  [[nodiscard]] const std::vector<Track>& pinned_tracks() const { return pinned_tracks_; }
  // Of the focused agent: as in the link, and in the sandbox.
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const History& sandbox_history() const { return sandbox_history_; }
  // The experiment, with any dragged reference in it.
  [[nodiscard]] Experiment with_sandbox() const;
  [[nodiscard]] std::vector<std::string> labels() const;

 private:
  static constexpr int kRealTime = 3;  // in kSpeeds
  static constexpr int kFirstSpeed = 5;

  void follow_experiment();
  bool seek_all(const HasTime& has_time);
  void play(double seconds);
  void play_flat_out(const HasTime& has_time);
  void next_episode();
  [[nodiscard]] int longest_episode() const;

  Experiment experiment_;
  std::vector<Track> tracks_;
  std::vector<Track> pinned_tracks_;
  History history_;
  History sandbox_history_;
  std::optional<Driver> driver_;
  std::optional<double> dragged_;
  int dragged_agent_ = 0;
  std::optional<int> pinned_;
  int run_ = 0;
  int focus_ = -1;
  int episode_ = 0;
  double step_ = 0;
  double rested_ = 0;  // seconds since the episode ended
  int speed_ = kFirstSpeed;
  bool playing_ = true;
  bool skipping_ = true;
  bool ready_ = false;
};

}  // namespace lslab
