// One run of every grid-world agent, each in its own copy of the world. The user can walk and edit
// it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/stepped_stage.h"
#include "labs/grid/scene/grid_track.h"

namespace lslab {

class GridStage final : public SteppedStage {
 public:
  enum class Mode : std::uint8_t { kWatch, kWalk, kEdit };

  GridStage() : SteppedStage(OnRewind::kWaitsAtItsStep) {}

  void open(const Experiment& experiment) override;
  void show(const Experiment& experiment) override;
  bool update(double seconds, const HasTime& has_time) override;
  std::vector<Figure> figures(const Batch& batch, PageView view) override;
  [[nodiscard]] bool has_unsaved_work() const override { return sandboxed(); }

  void undo_changes() override;
  void set_focus(int agent) override { focus_ = agent; }
  [[nodiscard]] Experiment with_sandbox() const override;
  [[nodiscard]] std::vector<std::string> labels() const override { return experiment_.labels(); }

  // Walking and editing pause the run.
  void set_mode(Mode mode);
  // A sandbox: one step, in which the focused agent makes this move.
  void walk(int move);
  // A sandbox: the cell takes the next kind of thing, and all agents get the world as it then is.
  // The agent's own cell stays empty.
  void edit(Place place);

  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] bool edited() const { return edited_.has_value(); }
  [[nodiscard]] const std::vector<GridTrack>& tracks() const { return tracks_; }
  [[nodiscard]] const GridTrack& focused() const { return tracks_[focus_]; }

  [[nodiscard]] std::vector<SizeAt> sizes_so_far() const;  // of the focused agent

 protected:
  void start_tracks() override;
  void step_tracks() override;

 private:
  void impose(const Layout& layout);

  std::vector<GridTrack> tracks_;
  std::optional<Layout> edited_;
  Mode mode_ = Mode::kWatch;
};

}  // namespace lslab
