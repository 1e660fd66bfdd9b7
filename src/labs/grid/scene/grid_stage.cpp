#include "labs/grid/scene/grid_stage.h"

#include <utility>
#include "core/language.h"
#include "labs/grid/descriptor.h"

namespace lslab {

void GridStage::open(const Experiment& experiment) {
  mode_ = Mode::kWatch;

  SteppedStage::open(experiment);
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

bool GridStage::update(double seconds, const HasTime& has_time) {
  if (playing_) mode_ = Mode::kWatch;
  const bool more = SteppedStage::update(seconds, has_time);
  for (GridTrack& track : tracks_) track.examine();
  return more;
}

Experiment GridStage::with_sandbox() const {
  Experiment experiment = experiment_;
  Layout seen = focused().world().layout();
  seen.start = focused().world().agent().y * seen.size + focused().world().agent().x;
  experiment.values.set(kLayout, seen.text());
  return experiment;
}

void GridStage::set_mode(Mode mode) {
  mode_ = mode;
  playing_ = mode == Mode::kWatch;
}

void GridStage::walk(int move) {
  if (finished() || steps() != position()) return;
  change({.what = kWalked, .agent = focus_ + 1, .value = 1.0 * move});
  step_once();
}

void GridStage::edit(Place place) {
  if (place == focused().world().agent()) return;
  const Layout layout = focused().world().layout();
  const int thing = (layout.cells.at(place.y * layout.size + place.x) + 1) % (kEnemy + 1);
  change({.what = kEdited,
          .agent = focus_ + 1,
          .place = kLargestWorld * place.y + place.x,
          .value = 1.0 * thing});
}

const Setting* GridStage::setting_of(const Change& change, const Experiment& experiment) const {
  const int size = GridWorld(experiment.values).starting_layout().size;
  const bool fits = (change.what == kWalked || change.what == kEdited) && change.agent >= 1 &&
                    change.agent <= experiment.agent_count() &&
                    change.place / kLargestWorld < size && change.place % kLargestWorld < size &&
                    change.value >= 0 && change.value <= int{kEnemy};
  return fits ? &kLayout : nullptr;
}

void GridStage::make(const Change& change) {
  GridTrack& own = tracks_[change.agent - 1];
  if (change.what == kWalked) return own.steer(static_cast<int>(change.value));
  Layout layout = own.world().layout();
  layout.cells[change.place / kLargestWorld * layout.size + change.place % kLargestWorld] =
      static_cast<Thing>(change.value);
  // In a replay the agent may stand on the last empty cell.
  if (std::ranges::count(layout.cells, kEmpty) == 0) return;
  for (GridTrack& track : tracks_) track.impose(layout);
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
