// The agents' mazes side by side, and what a pointer does in them.
#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/maze/panels/maze_panels.h"
#include "labs/episodic/maze/pictures/maze_words.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

using MazeMode = MazeStage::Mode;

void mazes_header(Ui& ui, MazeStage& stage, Rect& area) {
  constexpr std::array kModes{Option{"watch", N_("Watch")}, Option{"draw", N_("Draw")},
                              Option{"walk", N_("Walk")}};
  constexpr std::array kLayers{Option{"values", N_("Values")}, Option{"visits", N_("Visits")}};
  Rect row = area.cut_top(control_height(), 4);
  Rect controls =
      area.width() < kWideMazePanel ? area.cut_top(control_height(), 4) : row.cut_right(322);
  // Walking starts the stage, which a lock on the transport forbids.
  const bool may_walk = !ui.app.framing().lock.has(Panel::kTransport);
  if (const auto picked = segmented(
          ui, "mode", controls.cut_right(0.58F * controls.width(), 8),
          {N_("Mode"), std::span(kModes).first(may_walk ? 3 : 2), static_cast<int>(stage.mode())}))
    stage.set_mode(static_cast<MazeMode>(*picked));
  if (const auto picked =
          segmented(ui, "layer", controls, {N_("Show"), kLayers, static_cast<int>(stage.layer)}))
    stage.layer = static_cast<MazeLayer>(*picked);

  lead_heading(
      ui, row,
      tr("Episode {} of {}", with_commas(stage.episode() + 1), with_commas(stage.episodes())));
  const bool replaying =
      !stage.ready() && stage.tracks().front().episode().index != stage.episode();
  const std::string_view task =
      row.width() > 330 ? N_("Find the way from S to the gold. Point at a cell to see why.")
                        : N_("From S to the gold");
  ui.canvas.text(row, replaying ? N_("Replaying…") : task, kControlFont, ui.palette().muted);
  if (const std::string& obstacle = stage.routes().obstacle;
      !obstacle.empty() && !stage.in_stroke())
    area.cut_top(ui.canvas.paragraph(area, obstacle, {12.5, true}, ui.palette().warning), 2);
}

void draw_captions(Ui& ui, Rect tile, const std::string& name, std::optional<int> agent,
                   const std::string& status, bool over) {
  Rect title = tile.cut_top(22).inset(5, 0);
  const float wanted = ui.canvas.width(name, kStrong) + (agent ? 28.F : 0.F);
  if (agent && title.width() >= wanted) {
    title = title.inset((title.width() - wanted) / 2, 0);
    ui.canvas.swatch(title, *agent);
  }
  ui.canvas.text(title, name, kStrong, ui.palette().ink, Align::kCentre);
  ui.canvas.text(tile.cut_bottom(20).inset(3, 0), status, {12, over},
                 over ? ui.palette().ink : ui.palette().muted, Align::kCentre);
}

void draw_with_pointer(Ui& ui, MazeStage& stage, const MazePlot& plot, const Touch& touch) {
  ui.add_grip(plot.area);
  if (touch.held) ui.keep_finger();
  const int cell = plot.cell_at(touch.pointer);
  ui.attempt([&] {
    // A quick tap is pressed and released within one frame.
    if ((touch.held || touch.clicked) && !stage.in_stroke())
      stage.start_stroke(plot.cell_at(touch.start));
    if (touch.held || touch.clicked) stage.continue_stroke(cell);
  });
}

// The keyboard's way to a cell, and to draw there.
void offer_cells(Ui& ui, MazeStage& stage, const MazePlot& plot) {
  const int cell = stage.chosen_cell.value_or(stage.maze().start());
  const auto offer = [&](const std::string& id, const char* name, int index, int count,
                         int stride) {
    if (count == 1) return;
    if (const auto moved =
            ui.adjust(id, plot.cell(cell), {name, place_name(stage.maze(), cell), count - 1},
                      index / (count - 1.0)))
      stage.chosen_cell =
          cell + stride * (static_cast<int>(std::lround(*moved * (count - 1))) - index);
  };
  offer("cell/row", N_("Row"), cell / plot.columns, plot.rows, plot.columns);
  offer("cell/column", N_("Column"), cell % plot.columns, plot.columns, 1);
  if (stage.mode() != MazeMode::kDraw) return;
  ui.offer("cell/draw", plot.cell(cell),
           {.name = tr("Draw at {}", place_name(stage.maze(), cell))});
  if (!ui.command_for("cell/draw")) return;
  ui.attempt([&] { stage.start_stroke(cell); });
  stage.end_stroke();
}

void mark_cell(Ui& ui, const MazePlot& plot, int cell) {
  const Rect square = plot.cell(cell).inset(-1, -1);
  ui.canvas.frame(square.inset(-1, -1), {ui.palette().panel, 4}, 3);
  ui.canvas.frame(square, {ui.palette().ink, 2.5}, 2);
}

// Returns the cell that the pointer is on.
std::optional<int> agent_tile(Ui& ui, MazeStage& stage, const MazeTile& place, int agent,
                              const std::string& label) {
  const Color color = ui.palette().agents.at(agent).color;
  const auto& [tile, plot, small] = place;
  const bool focused = agent == stage.focus();
  // Of two controls in one place, ImGui gives the pointer to the first.
  const Touch on_maze = small ? Touch{} : ui.touch("maze/" + agent_key(agent), plot.area);
  const Touch on_tile = ui.press("stage/" + agent_key(agent), tile,
                                 {.role = Role::kToggle, .name = label, .on = focused});
  if (stage.mode() == MazeMode::kDraw && !small) {
    draw_with_pointer(ui, stage, plot, on_maze);
  } else if (on_maze.clicked) {
    const int cell = plot.cell_at(on_maze.pointer);
    stage.chosen_cell = focused && stage.chosen_cell == cell ? std::nullopt : std::optional(cell);
    stage.set_focus(agent);
  }
  if (on_tile.clicked) stage.set_focus(agent);
  if (focused || on_tile.hovered)
    ui.canvas.frame(tile, {focused ? color : ui.palette().rule, 1.5}, 9);

  const MazePicture picture = stage.picture(agent, color);
  if (focused) {
    ui.chart(plot.area, [&] { return describe_maze(stage.maze(), stage.knowledge(agent), label); });
    offer_cells(ui, stage, plot);
  }
  draw_maze(ui.canvas, plot, stage.maze(), picture);
  const EpisodeSummary& summary = stage.tracks()[agent].episode().summary;
  const double step = picture.whole_path ? summary.outcome.steps : picture.step;
  std::string status = picture.frames.empty() ? "" : walk_status(summary, picture.frames, step);
  if (picture.whole_path && !small && !status.empty()) status = tr("To come: {}", status);
  draw_captions(ui, tile, label, agent, status, picture.step >= summary.outcome.steps);
  if (focused && stage.chosen_cell) mark_cell(ui, plot, *stage.chosen_cell);
  if (!on_maze.hovered || pointer_is_finger()) return std::nullopt;
  mark_cell(ui, plot, plot.cell_at(on_maze.pointer));
  return plot.cell_at(on_maze.pointer);
}

void own_tile(Ui& ui, MazeStage& stage, const MazeTile& place, const Driver& walker) {
  const Maze& maze = stage.maze();
  const auto& [tile, plot, small] = place;
  const RecordedEpisode& walked = walker.episode();
  draw_maze(ui.canvas, plot, maze,
            {.frames = walked.frames, .step = stage.step(), .color = ui.palette().ink});
  draw_captions(ui, tile, N_("You"), std::nullopt,
                walker.finished() ? walk_status(walked.summary, {}, walked.summary.outcome.steps)
                                  : counted(walked.summary.outcome.steps, "step"),
                walker.finished());
  const Touch touch = ui.touch("maze/you", plot.area);
  if (!touch.clicked) return;
  const Point way = touch.pointer - plot.cell(maze.cell_of(walked.frames.back().state)).centre();
  const int across = way.x > 0 ? Maze::kRight : Maze::kLeft;
  const int upright = way.y > 0 ? Maze::kDown : Maze::kUp;
  stage.walk(std::abs(way.x) > std::abs(way.y) ? across : upright);
}

}  // namespace

float mazes_panel_height(const MazeStage& stage, float width) {
  const Maze& maze = stage.maze();
  const auto rows = static_cast<float>(maze.rows());
  const float captions = kMazeCaptions + (maze.windy() ? kWindRow : 0);
  const float inside = width - 2 * kPanelPadding;
  const float words = maze_footer_height(stage, inside) + captions + 76;
  if (inside >= kWideMazePanel) return words + std::clamp(13 * rows, 180.F, 480.F);

  // The focused maze, and the others below it at a half or a third of its width.
  const float large =
      std::min(rows * std::min((inside - 14) / static_cast<float>(maze.columns()), 48.F), 420.F);
  const int others = static_cast<int>(stage.tracks().size()) - (stage.driver() ? 0 : 1);
  const float across = others > 4 ? 3 : 2;
  return words + large + control_height() + 44 +
         std::ceil(static_cast<float>(others) / across) * (large / across + captions);
}

void mazes_panel(Ui& ui, MazeStage& stage, Rect area) {
  area = card(ui, area);
  const auto labels = stage.labels();
  const auto shown = static_cast<int>(stage.tracks().size());
  mazes_header(ui, stage, area);
  draw_maze_key(ui.canvas, area, stage.key());
  area.cut_top(3);
  maze_footer(ui, stage, area.cut_bottom(maze_footer_height(stage, area.width()), 4));
  if (shown < std::ssize(labels)) {
    ui.canvas.text(area.cut_bottom(16), N_("The other agents need too much memory to replay here."),
                   kSmall, ui.palette().muted, Align::kCentre);
  }

  const int first = stage.driver() ? 1 : 0;
  const int large = stage.driver() ? 0 : stage.focus();
  // What a stroke changes must not move the cells under it.
  std::vector<MazeTile>& tiles = stage.tiles;
  if (!stage.in_stroke() || std::ssize(tiles) != first + shown)
    tiles = maze_tiles(area, stage.maze(), first + shown, large);
  if (const auto& walker = stage.driver()) own_tile(ui, stage, tiles[0], *walker);
  std::optional<MazeStage::Pointing> pointing;
  for (int agent = 0; agent < shown; ++agent) {
    if (const auto cell = agent_tile(ui, stage, tiles[first + agent], agent, labels[agent]))
      pointing = {agent, *cell};
  }
  if (stage.in_stroke() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    stage.end_stroke();
    ui.state.resized = true;
  }
  // The cell's own panel has been drawn already.
  ui.state.resized |= std::exchange(stage.pointing, pointing) != pointing;
}

}  // namespace lslab
