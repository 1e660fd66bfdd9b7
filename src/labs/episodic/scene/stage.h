// One run of every agent, played side by side, episode by episode. Nothing here reaches a result.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "app/playback.h"
#include "core/language.h"
#include "labs/episodic/scene/driver.h"
#include "labs/episodic/scene/inside.h"
#include "labs/episodic/scene/track.h"

namespace lslab {

// In times real time.
constexpr std::array<Speed, 9> kSpeeds{{{"0.1×", 0.1},
                                        {"0.25×", 0.25},
                                        {"0.5×", 0.5},
                                        {"1×", 1},
                                        {"2×", 2},
                                        {"4×", 4},
                                        {"10×", 10},
                                        {"50×", 50},
                                        {N_("Flat out"), 0}}};

class Stage : public Playback {
 public:
  Stage() : Playback(kFirstSpeed) {}

  void open(const Experiment& experiment) override;
  void show(const Experiment& experiment) override;
  bool update(double seconds, const HasTime& has_time) override;
  std::vector<Figure> figures(const Batch& batch, PageView view) override;
  Film film() override;  // of the present episode
  // Of every track at this step of its episode.
  virtual Figure still(double step);

  [[nodiscard]] int position() const override { return episode_ + 1; }
  [[nodiscard]] Range positions() const override { return {1, 1.0 * episodes(), true}; }
  void seek(int position) override { go_to(position - 1); }
  void step_once() override;
  void toggle_play() override;
  void set_run(int run) override;
  void set_focus(int agent) override;
  [[nodiscard]] std::span<const Speed> speeds() const override { return kSpeeds; }
  [[nodiscard]] const Setting* setting_of(const Change& change,
                                          const Experiment& experiment) const override;
  void set_sandbox(Sandbox sandbox) override;
  Experiment leave_sandbox() override { return with_sandbox(); }
  // The pinned episode.
  [[nodiscard]] std::string detail() const override;
  void show_detail(std::string_view detail) override;
  [[nodiscard]] std::vector<std::string> labels() const override;

  [[nodiscard]] NamedNumbers named_numbers(int agent) const override;

  void go_to(int episode);
  void set_skipping(bool skipping) { skipping_ = skipping; }
  // Pins the present episode, to be drawn behind the others, or unpins it.
  void toggle_pin();
  // A sandbox: the focused agent learns this run again with a fixed reference.
  void drag_reference(double reference) { drag(kReferenceLine, reference); }
  // The same with a return to ask for.
  void drag_aspiration(double total) { drag(kAspirationLine, total); }
  // The user races the agents' present episode.
  void set_driving(bool driving);
  void steer(std::optional<int> action);

  [[nodiscard]] bool ready() const { return ready_; }  // every track is at `episode()`
  [[nodiscard]] bool skipping() const { return skipping_; }
  [[nodiscard]] int episode() const { return episode_; }
  [[nodiscard]] int episodes() const { return experiment_.values.whole(kEpisodes); }
  [[nodiscard]] double step() const { return step_; }
  [[nodiscard]] int longest_episode() const;
  // A run that diverged in an earlier episode stays where it stopped.
  [[nodiscard]] double step_in(const RecordedEpisode& episode) const;
  [[nodiscard]] std::optional<int> pinned() const { return pinned_; }

  // Of the focused agent.
  [[nodiscard]] std::optional<double> dragged_reference() const { return dragged(kReferenceLine); }
  [[nodiscard]] std::optional<double> dragged_aspiration() const {
    return dragged(kAspirationLine);
  }
  [[nodiscard]] const std::optional<Driver>& driver() const { return driver_; }
  // For as many of the first agents as fit the stage's memory.
  [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
  [[nodiscard]] const std::vector<Track>& pinned_tracks() const { return pinned_tracks_; }
  // Of the focused agent: as in the link, and in the sandbox.
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const History& sandbox_history() const { return sandbox_history_; }

  Inside inside;
  std::optional<Interval> held_gauge;  // its range stays still for the length of a drag
  HeldArrows arrows_held{};

 protected:
  // What the sandbox makes of the task, in the order of the episodes.
  [[nodiscard]] virtual std::vector<NewWorld> new_worlds() const { return {}; }
  // The task's settings in the present episode.
  [[nodiscard]] const Values& world() const;
  [[nodiscard]] virtual bool charts_history() const { return true; }
  // How many times faster than its speed it plays just now.
  [[nodiscard]] virtual double haste() const { return 1; }
  virtual bool seek_all(const HasTime& has_time);
  void move_to(double step);

 private:
  static constexpr int kRealTime = 3;  // in kSpeeds
  static constexpr int kFirstSpeed = 5;

  static constexpr char kReferenceLine = 'r';
  static constexpr char kAspirationLine = 'a';

  [[nodiscard]] std::optional<double> dragged(char line) const;
  void drag(char line, double value);
  void start_driver();
  [[nodiscard]] Experiment with_sandbox() const;
  void follow_experiment();
  void play(double seconds);
  void play_flat_out(const HasTime& has_time);
  void next_episode();

  std::vector<NewWorld> worlds_;
  std::vector<Track> tracks_;
  std::vector<Track> pinned_tracks_;
  History history_;
  History sandbox_history_;
  std::optional<Driver> driver_;

  std::optional<int> pinned_;
  int episode_ = 0;
  double step_ = 0;
  double rested_ = 0;  // seconds since the episode ended
  bool skipping_ = true;
  bool ready_ = false;
};

}  // namespace lslab
