#include "labs/grid/scene/grid_stage.h"

#include <utility>
#include "core/language.h"
#include "labs/grid/descriptor.h"

namespace lslab {

void GridStage::open(const Experiment& experiment) {
  mode_ = Mode::kWatch;
  edited_.reset();
  SteppedStage::open(experiment);
}

void GridStage::show(const Experiment& experiment) {
  // An edited world is work, and outlasts a change of other settings.
  const std::optional<Layout> edited = std::exchange(edited_, std::nullopt);
  const bool same_world = edited && experiment.values[kLayout] == experiment_.values[kLayout] &&
                          experiment.values[kSize] == experiment_.values[kSize];
  SteppedStage::show(experiment);
  if (same_world && !experiment.values.is(kLayout, edited->text())) impose(*edited);
}

std::vector<Figure> GridStage::figures(const Batch& batch, PageView view) {
  if (view != PageView::kWatch || !batch.done()) return {};
  return {{"features",
           tr("Features over time of {}", labels()[focus_]),
           {kColumnWidth, 260},
           [this, &batch](Canvas& canvas, Rect area) {
             draw_feature_chart(canvas, area, sizes_so_far(), batch.tallies()[focus_],
                                canvas.palette().agents.at(focus_).color);
           },
           tr("Number of features of {}", labels()[focus_])}};
}

std::vector<SizeAt> GridStage::sizes_so_far() const {
  std::vector<SizeAt> sizes = focused().sizes();
  if (!sizes.empty()) sizes.push_back({steps(), focused().agent().size()});
  return sizes;
}

void GridStage::undo_changes() {
  edited_.reset();
  SteppedStage::undo_changes();
}

bool GridStage::update(double seconds, const HasTime& has_time) {
  if (playing_) mode_ = Mode::kWatch;
  const bool more = SteppedStage::update(seconds, has_time);
  for (GridTrack& track : tracks_) track.examine();
  return more;
}

Experiment GridStage::with_sandbox() const {
  Experiment experiment = experiment_;
  if (edited_) experiment.values.set(kLayout, edited_->text());
  return experiment;
}

void GridStage::set_mode(Mode mode) {
  mode_ = mode;
  playing_ = mode == Mode::kWatch;
}

void GridStage::walk(int move) {
  if (finished() || steps() != position()) return;
  change([this, agent = focus_, move] { tracks_[agent].steer(move); });
  step_once();
}

void GridStage::edit(Place place) {
  if (place == focused().world().agent()) return;
  Layout layout = focused().world().layout();
  Thing& thing = layout.cells.at(place.y * layout.size + place.x);
  thing = static_cast<Thing>((thing + 1) % (kEnemy + 1));
  impose(layout);
}

void GridStage::impose(const Layout& layout) {
  edited_ = layout;
  change([this, layout] {
    for (GridTrack& track : tracks_) track.impose(layout);
  });
}

void GridStage::start_tracks() {
  tracks_.clear();
  for (int agent = 0; agent < experiment_.agent_count(); ++agent)
    tracks_.emplace_back(experiment_, agent, run_);
}

void GridStage::step_tracks() {
  for (GridTrack& track : tracks_) track.step();
}

std::shared_ptr<Scene> grid_scene() { return std::make_shared<GridStage>(); }

}  // namespace lslab
