#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/maze/panels/maze_panels.h"
#include "labs/episodic/maze/pictures/maze_words.h"
#include "report/formula_picture.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kFormulaHeight = 36;

// In the middle of the height of `area`.
void remark(Ui& ui, Rect area, std::string_view text, Color color) {
  constexpr Font kFont{12};
  const float height = ui.canvas.paragraph_height(text, kFont, area.width());
  ui.canvas.paragraph(area.inset(0, (area.height() - height) / 2), text, kFont, color);
}

void last_update(Ui& ui, MazeStage& stage, Rect area) {
  const Knowledge& knowledge = stage.knowledge(stage.focus());
  if (!knowledge.update) {
    return placeholder(ui, area, N_("Take one step (S) to see what the agent learns from it."));
  }
  const Experiment& experiment = stage.tracks()[stage.focus()].source().experiment;
  const auto formulas =
      update_formulas(knowledge, experiment.agents[stage.focus()].values,
                      EpisodicLab::of(experiment).agent_kind(experiment, stage.focus()).off_policy);
  const bool wide = area.width() >= kWideMazePanel;
  remark(ui, wide ? area.cut_left(0.28F * area.width(), 14) : area.cut_top(kFormulaHeight),
         step_in_words(stage.labels()[stage.focus()], stage.maze(), *knowledge.update),
         ui.palette().ink);
  const float width = area.width() / (area.width() > 700 ? 2 : static_cast<float>(formulas.size()));
  for (const Formula& formula : formulas) {
    draw_formula(ui.canvas,
                 wide ? area.cut_left(width - 10, 10).inset(0, (area.height() - kFormulaHeight) / 2)
                      : area.cut_top(kFormulaHeight),
                 formula, {12});
  }
}

// A change of size is no sandbox: what the agents knew would belong to other cells.
void resize(App& app, const Maze& maze) {
  app.keep_sandbox();
  Values values = app.experiment().values;
  maze.write_to(values);
  app.set(kWind.key, "0");
  app.set(kMap.key, values.text(kMap));
  app.set(kWind.key, values.text(kWind));
}

void size_boxes(Ui& ui, MazeStage& stage, Rect row) {
  constexpr Setting kSide{.range = Range{1, kLongestSide, true}};
  const float half = row.width() / 2;
  for (const bool across : {true, false}) {
    const Named name = across ? Named{"columns", N_("Columns")} : Named{"rows", N_("Rows")};
    Rect part = row.cut_left(half);
    const Rect box = part.cut_right(touchable(36), 5);
    ui.canvas.text(part, name.title, kControlFont, ui.palette().muted, Align::kRight);
    value_box(
        ui, std::string(name.id), box,
        {.name = std::string(name.title),
         .value = with_commas(across ? stage.maze().columns() : stage.maze().rows()),
         .keyboard = "numeric"},
        [=, &app = ui.app, &stage](std::string_view text) {
          const auto side = static_cast<int>(std::get<double>(kSide.parse(name.id, text)));
          const Maze drawn(stage.leave_sandbox().values);
          resize(app, drawn.resized(across ? side : drawn.columns(), across ? drawn.rows() : side));
        });
  }
}

std::string brush_hint(const MazeStage& stage) {
  std::string_view use = N_("Click or drag. Arrow keys and Space work too.");
  if (stage.brush == kWall || stage.brush == kCliff)
    use = N_("Click or drag to draw, and again to take away.");
  if (is_treasure(stage.brush)) use = N_("Click a treasure again to make it richer.");
  if (stage.brush == MazeStage::kWindBrush) use = N_("Click a column, and again for more wind.");
  if (stage.episode() == 0) return std::string(tr(use));
  return tr("{} It counts from episode {} on.", tr(use), with_commas(stage.episode() + 1));
}

void brushes(Ui& ui, MazeStage& stage, Rect area) {
  constexpr std::array kBrushes{Option{"wall", N_("Wall")},        Option{"floor", N_("Floor")},
                                Option{"cliff", N_("Cliff")},      Option{"wind", N_("Wind")},
                                Option{"start", N_("Start")},      Option{"goal", N_("Goal")},
                                Option{"treasure", N_("Treasure")}};
  constexpr std::array kLetters{kWall, kOpen, kCliff, MazeStage::kWindBrush, kStart, kGoal, '5'};
  const bool wide = area.width() >= kWideMazePanel;
  const auto take = [&](float width) {
    return wide ? area.cut_left(width, 12).inset(0, (area.height() - control_height()) / 2)
                : area.cut_top(control_height(), 4);
  };
  const auto held = static_cast<int>(std::ranges::find(kLetters, stage.brush) - kLetters.begin());
  if (const auto picked = segmented(ui, "brush", take(std::min(390.F, 0.47F * area.width())),
                                    {N_("Brush"), kBrushes, held}))
    stage.brush = kLetters.at(*picked);
  size_boxes(ui, stage, take(186));
  remark(ui, area, brush_hint(stage), ui.palette().muted);
}

std::string race_result(const MazeStage& stage, const Driver& walker) {
  if (!walker.finished())
    return N_("Use these or the arrow keys, or tap beside your dot. The agents move when you do.");
  const auto merit = [](const RecordedEpisode& episode) {
    return std::pair(episode.summary.outcome.reward, -episode.summary.outcome.steps);
  };
  const auto beaten = std::ranges::count_if(stage.tracks(), [&](const Track& track) {
    return merit(walker.episode()) > merit(track.episode());
  });
  return tr("You beat {} of {}.", beaten, counted(std::ssize(stage.tracks()), "agent"));
}

void walking_buttons(Ui& ui, MazeStage& stage, Rect area, const Driver& walker) {
  const bool wide = area.width() >= kWideMazePanel;
  Rect row = wide ? area.cut_left(330, 14) : area.cut_top(44, 4);
  const std::string result = race_result(stage, walker);
  constexpr std::array kIcons{Icon::kUp, Icon::kRight, Icon::kDown, Icon::kLeft};
  for (const int action : {Maze::kLeft, Maze::kUp, Maze::kDown, Maze::kRight}) {
    const std::string_view name = kMazeMoves.at(action).name;
    if (button(ui, "walk/" + lowercased(name), row.cut_left(56, 6),
               {.icon = kIcons.at(action), .name = name})
            .clicked)
      stage.walk(action);
  }
  if (walker.started() && button_at_right(ui, "walk/again", row, {.label = N_("Again")}))
    stage.go_to(stage.episode());
  remark(ui, area, result, ui.palette().ink);
}

}  // namespace

float maze_footer_height(const MazeStage& stage, float width) {
  if (width >= kWideMazePanel) return touchable(kFormulaHeight);
  return stage.mode() == MazeStage::Mode::kDraw ? 2 * (control_height() + 4) + kFormulaHeight
                                                : 3 * kFormulaHeight;
}

void maze_footer(Ui& ui, MazeStage& stage, Rect area) {
  if (const auto& walker = stage.driver()) return walking_buttons(ui, stage, area, *walker);
  if (stage.mode() == MazeStage::Mode::kDraw) return brushes(ui, stage, area);
  // In one column the cell's own panel is out of sight.
  const auto cell = area.width() < kWideMazePanel ? stage.chosen_cell : std::nullopt;
  const auto choice = cell ? stage.choice_at(stage.focus(), *cell) : std::nullopt;
  if (!choice) return last_update(ui, stage, area);
  area.cut_top(8);
  area.cut_top(ui.canvas.paragraph(area, why_it_wins(*choice), {12.5, true}, ui.palette().ink), 4);
  ui.canvas.paragraph(
      area, N_("Its four moves are charted below. Tap the cell again to follow the agent."), {12},
      ui.palette().muted);
}

}  // namespace lslab
