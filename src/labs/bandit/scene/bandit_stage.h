// One run of every bandit agent, pull by pull. Odds and references can be dragged on the way.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "app/stepped_stage.h"
#include "labs/bandit/scene/bandit_track.h"
#include "labs/bandit/scene/blind_game.h"
#include "labs/bandit/scene/live_map.h"

namespace lslab {

class BanditStage final : public SteppedStage {
 public:
  BanditStage() : SteppedStage(OnRewind::kComesAlong) {}

  void open(const Experiment& experiment) override;
  void show(const Experiment& experiment) override;
  bool update(double seconds, const HasTime& has_time) override;
  std::vector<Figure> figures(const Batch& batch, PageView view) override;
  [[nodiscard]] std::string saved_state() const override;
  void restore(std::string_view saved_state) override;

  void follow(const Guide& guide) override;

  void start_game(int arms);
  // The last one, with its code, or else a new one.
  void show_game();

  Work* picture_work() override { return &map; }

  void set_focus(int agent) override;
  [[nodiscard]] Experiment with_sandbox() const override;
  [[nodiscard]] std::vector<std::string> labels() const override {
    return with_references().labels();
  }

  // A sandbox: the run carries on from here, with what the agents have learned.
  void drag_odds(int arm, double odds);
  void drag_reference(double reference);  // of the focused agent, if it has one to move

  [[nodiscard]] bool can_drag_reference() const;
  // Of the focused agent, if it stays put.
  [[nodiscard]] std::optional<double> fixed_reference() const;
  [[nodiscard]] const std::vector<BanditTrack>& tracks() const { return tracks_; }

  LiveMap map;
  int map_measure = kRegret;
  std::optional<BlindGame> game;
  bool game_shown = false;  // in place of everything else

 protected:
  void start_tracks() override;
  void step_tracks() override;

 private:
  [[nodiscard]] Experiment with_references() const;

  std::vector<BanditTrack> tracks_;
  std::map<int, double> dragged_references_;  // by agent
  bool odds_dragged_ = false;
};

}  // namespace lslab
