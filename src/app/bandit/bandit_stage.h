// One run of every bandit agent, pull by pull. Odds and references can be dragged on the way.
#pragma once

#include <optional>
#include <vector>

#include "app/bandit/bandit_track.h"
#include "app/bandit/blind_game.h"
#include "app/bandit/live_map.h"
#include "app/playback.h"

namespace lslab {

class BanditStage final : public Playback {
 public:
  BanditStage();

  void open(const Experiment& experiment) override;
  void show(const Experiment& experiment) override;
  bool update(double seconds, const HasTime& has_time) override;
  Survey* survey() override { return &map; }

  // In pulls made.
  [[nodiscard]] int position() const override { return target_; }
  [[nodiscard]] Range positions() const override;
  // Going back is replaying. What has been dragged stays as it is, from the pull gone back to.
  void seek(int position) override;
  void step_once() override;
  void toggle_play() override;
  void set_run(int run) override;
  void set_focus(int agent) override;
  [[nodiscard]] std::span<const Speed> speeds() const override;
  [[nodiscard]] Experiment with_sandbox() const override;
  [[nodiscard]] std::vector<std::string> labels() const override {
    return with_references().labels();
  }

  // A sandbox: the run carries on from here, with what the agents have learned.
  void drag_odds(int arm, double odds);
  void drag_reference(double reference);  // of the focused agent, if it has one to move
  void undo_drags() { show(experiment_); }

  [[nodiscard]] bool sandboxed() const override { return !drags_.empty(); }
  [[nodiscard]] bool can_drag_reference() const;
  // Of the focused agent, if it stays put.
  [[nodiscard]] std::optional<double> fixed_reference() const;
  // Lags behind `position` during a long replay.
  [[nodiscard]] int pulls() const { return pulls_; }
  [[nodiscard]] bool finished() const { return pulls_ == positions().max; }
  [[nodiscard]] const std::vector<BanditTrack>& tracks() const { return tracks_; }

  LiveMap map;
  int map_measure = kRegret;
  std::optional<BlindGame> game;
  bool game_shown = false;  // in place of everything else

 private:
  struct Drag {
    int pull;
    bool of_odds;
    int index;  // of the arm, or of the agent
    double value;
  };

  void restart();
  void add(const Drag& drag);
  void apply_due_drags();
  void catch_up(const HasTime& has_time);
  [[nodiscard]] Experiment with_references() const;

  std::vector<BanditTrack> tracks_;
  std::vector<Drag> drags_;
  std::size_t applied_ = 0;
  int pulls_ = 0;
  int target_ = 0;
  double owed_ = 0;  // the part of a pull that time has been spent on
};

}  // namespace lslab
