// The maze's pictures, for files.
#include <algorithm>
#include <tuple>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/maze/pictures/maze_words.h"
#include "labs/episodic/maze/scene/maze_stage.h"
#include "labs/episodic/pictures/side_by_side.h"

namespace lslab {

Figure MazeStage::still(double step) {
  constexpr float kHeader = 60;
  const auto count = static_cast<int>(tracks().size());
  const int rows = (count + 2) / 3;
  const int across = (count + rows - 1) / rows;
  const Point shape{static_cast<float>(maze().columns()), static_cast<float>(maze().rows())};
  const float side =
      std::clamp((kPageWidth / static_cast<float>(across) - 16) / shape.x, 8.F, 40.F);
  const Point tile{std::max(side * shape.x + 16, 160.F), side * shape.y + kMazeCaptions + kWindRow};
  const auto draw = [=, this](Canvas& canvas, Rect area) {
    const Palette& palette = canvas.palette();
    look_at(step);
    Rect header = area.cut_top(kHeader);
    canvas.text(header.cut_top(20), tr("Episode {}", with_commas(episode() + 1)), kBody,
                palette.muted);
    draw_maze_key(canvas, header, key());
    const std::vector<Rect> tiles = side_by_side(area, count, shape, kMazeCaptions);
    for (int agent = 0; agent < count; ++agent) {
      Rect room = tiles[agent].inset(8, 0);
      const RecordedEpisode& played = tracks()[agent].episode();
      MazePicture drawn = picture(agent, palette.agents.at(agent).color);
      drawn.step = std::max(step, played.index < episode() ? drawn.step : 0);
      drawn.whole_path &= step == 0;
      canvas.text(room.cut_top(20), labels()[agent], kStrong, palette.ink, Align::kCentre);
      canvas.text(room.cut_bottom(20), walk_status(played.summary, played.frames, drawn.step),
                  kBody, palette.muted, Align::kCentre);
      draw_maze(canvas, MazePlot(room, maze()), maze(), drawn);
    }
  };
  return {"stage",
          N_("The stage"),
          {std::max(tile.x * static_cast<float>(across), 520.F),
           kHeader + tile.y * static_cast<float>(rows)},
          draw,
          "",
          true};
}

// A frame for each step, since a whole table makes each frame large.
Film MazeStage::film() {
  constexpr int kMostFrames = 100;
  std::ignore = Stage::film();  // which says why there can be none
  const int steps = longest_episode();
  const int frames = std::clamp(steps, 1, kMostFrames);
  return {frames + 1, rules_of(experiment_).step_seconds, [this, steps, frames](int frame) {
            const int step = steps * frame / frames;
            return still(step);
          }};
}

std::vector<Figure> MazeStage::figures(const Batch& /*batch*/, PageView view) {
  if (tracks().empty() || !ready() || view != PageView::kWatch) return {};
  std::vector<Figure> all{still(step())};
  const int cell = chosen_cell.value_or(explained().cell);
  if (const auto choice = choice_at(focus(), cell)) {
    const std::string subject = tr("{} at {}", labels()[focus()], place_name(maze(), cell));
    all.push_back({"cell",
                   subject,
                   {kColumnWidth, 260},
                   [chart = chart_of(*choice, focus())](Canvas& canvas, Rect area) {
                     draw_arms_chart(canvas, area, chart);
                   },
                   tr("{}, in episode {}", subject, with_commas(episode() + 1))});
  }
  return all;
}

}  // namespace lslab
