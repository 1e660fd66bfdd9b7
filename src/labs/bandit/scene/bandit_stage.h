// One run of every bandit agent, pull by pull. Odds and references can be dragged on the way.
#pragma once

#include <optional>
#include <vector>

#include "app/stepped_stage.h"
#include "labs/bandit/choices/scene/people_scene.h"
#include "labs/bandit/scene/bandit_track.h"
#include "labs/bandit/scene/blind_game.h"
#include "labs/bandit/scene/live_map.h"

namespace lslab {

class BanditStage final : public SteppedStage {
 public:
  void open(const Experiment& experiment) override;
  void show(const Experiment& experiment) override;

  bool update(double seconds, const HasTime& has_time) override;
  std::vector<Figure> figures(const Batch& batch, PageView view) override;
  std::optional<std::vector<Export>> data_files(PageView view) override;
  std::vector<Export> more_files() override;
  // Choices, or a class's game codes.
  Pairs import_data(std::string_view bytes, bool settings_locked) override;
  [[nodiscard]] OwnWork own_work() const override;
  void restore(std::string_view name, const std::shared_ptr<const std::string>& text) override;
  [[nodiscard]] std::string detail() const override { return game_shown ? "game" : ""; }
  [[nodiscard]] std::string detail_in(PageView view) const override;
  void show_detail(std::string_view detail) override;
  void start_over(const Guide& guide) override;

  void follow(const Guide& guide) override;

  [[nodiscard]] NamedNumbers named_numbers(int agent) const override;

  void start_game(int arms);
  // The last one, with its code, or else a new one.
  void show_game();

  Work* picture_work() override { return &map; }
  LongWork* work_in(PageView view) override;

  void set_focus(int agent) override;
  [[nodiscard]] const Setting* setting_of(const Change& change,
                                          const Experiment& experiment) const override;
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

  choices::PeopleScene people;
  LiveMap map;
  int map_measure = kRegret;
  std::optional<BlindGame> game;
  bool game_shown = false;  // in place of everything else

 protected:
  void start_tracks() override;
  void step_tracks() override;
  void make(const Change& change) override;
  [[nodiscard]] Experiment with_sandbox() const override;

 private:
  static constexpr char kOdds = 'o';
  static constexpr char kReferenceLine = 'r';

  void drag(Change change);
  [[nodiscard]] Experiment with_references() const;

  std::vector<BanditTrack> tracks_;
};

}  // namespace lslab
