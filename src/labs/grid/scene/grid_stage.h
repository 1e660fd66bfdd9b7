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

  void open(const Experiment& experiment) override;

  bool update(double seconds, const HasTime& has_time) override;
  std::vector<Figure> figures(const Batch& batch, PageView view) override;

  void set_focus(int agent) override { focus_ = agent; }
  [[nodiscard]] const Setting* setting_of(const Change& change,
                                          const Experiment& experiment) const override;
  [[nodiscard]] std::vector<std::string> labels() const override { return experiment_.labels(); }

  // Walking and editing pause the run.
  void set_mode(Mode mode);
  // A sandbox: one step, in which the focused agent makes this move.
  void walk(int move);
  // A sandbox: the cell takes the next kind of thing, and all agents get the world as it then is.
  // The agent's own cell stays empty.
  void edit(Place place);

  [[nodiscard]] Mode mode() const { return mode_; }

  [[nodiscard]] const std::vector<GridTrack>& tracks() const { return tracks_; }
  [[nodiscard]] const GridTrack& focused() const { return tracks_[focus_]; }

  [[nodiscard]] std::vector<SizeAt> sizes_so_far() const;  // of the focused agent

 protected:
  void start_tracks() override;
  void step_tracks() override;
  void make(const Change& change) override;
  [[nodiscard]] bool waits_at_its_step(const Change& change) const override {
    return change.what == kWalked;
  }
  // The world as it is shown, with the agent where it stands.
  [[nodiscard]] Experiment with_sandbox() const override;

 private:
  static constexpr char kWalked = 'w';
  static constexpr char kEdited = 'e';  // its place is kLargestWorld * y + x

  std::vector<GridTrack> tracks_;

  Mode mode_ = Mode::kWatch;
};

}  // namespace lslab
