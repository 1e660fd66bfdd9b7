// The stage's pictures, for files.
#include <fmt/format.h>

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/pictures/outcome_text.h"
#include "labs/episodic/pictures/reference_chart.h"
#include "labs/episodic/pictures/state_pictures.h"
#include "labs/episodic/pictures/task_picture.h"
#include "labs/episodic/scene/stage.h"
#include "report/tables.h"

namespace lslab {

Figure Stage::still(double step) {
  constexpr Point kCell{210, 250};
  constexpr double kTrailSteps = 40;
  const auto shown = static_cast<int>(tracks_.size());
  const int rows = (shown + 3) / 4;
  const int columns = (shown + rows - 1) / rows;
  const auto draw = [=, this](Canvas& canvas, Rect area) {
    const Palette& palette = canvas.palette();
    const TaskPicture task = picture_of(experiment_);
    canvas.text(area.cut_top(20), tr("Episode {}", with_commas(episode_ + 1)), kBody,
                palette.muted);
    Rect row;
    for (int agent = 0; agent < shown; ++agent) {
      if (agent % columns == 0) row = area.cut_top(kCell.y);
      Rect cell = row.cut_left(kCell.x).inset(4, 2);
      const RecordedEpisode& episode = tracks_[agent].episode();
      const bool over = step >= episode.summary.outcome.steps;
      canvas.text(cell.cut_top(20), labels()[agent], kStrong, palette.ink, Align::kCentre);
      canvas.text(cell.cut_bottom(20),
                  over ? capitalised(describe(episode.summary))
                       : tr("Step {}", with_commas(static_cast<int>(step) + 1)),
                  {13, over}, over ? palette.ink : palette.muted, Align::kCentre);
      task.draw_scene(canvas, cell);
      task.draw_body(canvas, cell, episode.frames,
                     {step, kTrailSteps, palette.agents.at(agent).color});
    }
  };
  return {"stage",
          N_("The stage"),
          {kCell.x * static_cast<float>(columns), 20 + kCell.y * static_cast<float>(rows)},
          draw,
          "",
          true};
}

Film Stage::film() {
  constexpr double kSecondsPerFrame = 0.05;
  constexpr int kMostFrames = 200;  // a longer episode is sped up
  if (tracks_.empty()) throw InputError(N_("These tilings need too much memory to replay here."));
  if (!ready_) throw InputError(N_("The stage is still replaying. Try again in a moment."));
  const double steps = longest_episode();
  const double in_real_time = steps * rules_of(experiment_).step_seconds / kSecondsPerFrame;
  const int frames = std::clamp(static_cast<int>(std::lround(in_real_time)), 1, kMostFrames);
  return {frames + 1, kSecondsPerFrame,
          [this, steps, frames](int frame) { return still(steps * frame / frames); }};
}

std::vector<Figure> Stage::figures(const Batch& /*batch*/, PageView view) {
  if (tracks_.empty() || !ready_ || (view != PageView::kWatch && view != PageView::kInside))
    return {};
  std::vector<Figure> all{still(step_)};
  const std::string label = labels()[focus_];
  const Task task = task_of(experiment_, 1);
  if (view == PageView::kWatch && task.pay.rewards_haste()) {
    all.push_back({"aspiration",
                   tr("Aspiration and result of {}", label),
                   {kColumnWidth, 280},
                   [=, this](Canvas& canvas, Rect area) {
                     history_.extend([] { return true; });
                     draw_reference_chart(canvas, area,
                                          {.history = history_.episodes(),
                                           .agent = focus_,
                                           .episodes = episodes(),
                                           .task = task,
                                           .marked_episode = -1,
                                           .draggable = false});
                   },
                   tr("{}, run {}", label, run_)});
  }
  const RecordedEpisode& episode = tracks_[focus_].episode();
  if (view != PageView::kInside || episode.summary.diverged) return all;
  const auto so_far =
      std::span(episode.frames)
          .first(std::min(static_cast<std::size_t>(step_) + 1, episode.frames.size()));
  inside.look(tracks_[focus_], so_far.back().state);
  std::string caption =
      tr("{}, run {}, by the end of episode {}", label, run_, with_commas(episode_ + 1));
  const auto& variables = inside.inspector()->variables();
  for (int v = 0; v < std::ssize(variables); ++v) {
    if (std::ranges::count(inside.plane().variables, v) == 0)
      caption +=
          fmt::format(", {} = {}", variables[v].name, with_decimals(inside.plane().through[v], 2));
  }
  for (const auto& [map, name] : {std::pair{StateMap::kValue, "value"},
                                  {StateMap::kPolicy, "policy"},
                                  {StateMap::kMood, "satisfaction"},
                                  {StateMap::kTiles, "tiles"}}) {
    all.push_back({name,
                   tr("{}, for {}", tr(title_of(map)), label),
                   {kColumnWidth, 380},
                   [=, this, map = map](Canvas& canvas, Rect area) {
                     draw_state_map(
                         canvas, area, map,
                         {*inside.inspector(), inside.plane(), inside.map(), so_far, focus_});
                   },
                   caption});
  }
  return all;
}

}  // namespace lslab
