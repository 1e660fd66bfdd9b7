#include <optional>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/maze/descriptor.h"
#include "labs/episodic/maze/panels/maze_panels.h"
#include "ui/layout.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void hurry_box(Ui& ui, MazeStage& stage, Rect& row) {
  constexpr std::string_view kLabel = N_("Hurry");
  if (checkbox(ui, "hurry", row.cut_right(ui.canvas.width(kLabel, kControlFont) + 33),
               {.label = kLabel,
                .on = stage.hurries,
                .tip = N_("At speeds above 1×, play faster the longer an episode drags on.")}))
    stage.hurries = !stage.hurries;
}

float draw_maze_lab(Ui& ui, MazeStage& stage, Rect page) {
  ui.enter("maze");
  return lay_out_runs(
      ui, page,
      {.stage = {showing(stage, mazes_panel), mazes_panel_height(stage, content_width(ui, page))},
       .reasons = {showing(stage, cell_panel), 350 + control_height()},
       .wide_stage = true,
       .transport_extra = showing(stage, hurry_box)});
}

// Returns whether it is a key for drawing.
bool draw_by_key(Ui& ui, MazeStage& stage, std::string_view key, std::optional<int> move) {
  const Maze& maze = stage.maze();
  const bool is_letter = key.size() == 1 && kCellLetters.find(key[0]) != std::string_view::npos;
  if (!move && !is_letter && key != " ") return false;
  const int cell = stage.chosen_cell.value_or(maze.start());
  stage.chosen_cell = move ? maze.beside(cell, *move) : cell;
  if (!move) ui.attempt([&] { is_letter ? stage.paint(cell, key[0]) : stage.start_stroke(cell); });
  stage.end_stroke();
  return true;
}

bool use_maze_key(Ui& ui, MazeStage& stage, std::string_view key, bool down) {
  std::optional<int> move;
  for (int action = 0; action < std::ssize(kMazeMoves); ++action) {
    if (key == "arrow" + lowercased(kMazeMoves.at(action).name)) move = action;
  }
  const bool free = down && ui.app.research().view() == PageView::kWatch &&
                    !ui.app.framing().lock.has(Panel::kStage);
  if (free && stage.mode() == MazeStage::Mode::kDraw && draw_by_key(ui, stage, key, move))
    return true;
  if (!free || !move || !stage.driver()) return transport_key(ui, key, down);
  stage.walk(*move);
  return true;
}

}  // namespace

LabPanels maze_panels() { return LabPanels::of(draw_maze_lab, use_maze_key); }

}  // namespace lslab
