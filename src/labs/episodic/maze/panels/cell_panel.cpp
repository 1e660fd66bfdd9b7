// One cell as a bandit, with why its winner wins, and the aim to drag.
#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/engine/vocabulary.h"
#include "labs/episodic/maze/panels/maze_panels.h"
#include "labs/episodic/maze/pictures/maze_words.h"
#include "labs/episodic/pictures/aspiration.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr std::array<Term, 6> kCellTerms{
    {{"Q", N_("The reward expected from here on, after that move. It starts at 0.")},
     {"τ", N_("The steps expected from here on. It starts at 0 too, so it is small for a move that "
              "has been tried little.")},
     {"Q/τ", N_("Reward a step, Q/τ. Where a step pays −1 and the goal 0, Q/τ + 1 is goals a "
                "step: 0.1 is a goal in 10 steps.")},
     {N_("Aim"), N_("The reference point R_{c}: the rate that is good enough. In a cell where some "
                    "move reaches it, the agent is satisfied.")},
     {N_("Value"), N_("The rate, pulled towards the aim where τ is small (eq. 17).")},
     {"RS", N_("It judges whole episodes, so it is satisfied in every cell or in none.")}}};

std::string_view why_no_choice(const MazeStage& stage, MazeStage::Pointing at) {
  const char letter = stage.maze()[at.cell];
  if (letter == kWall) return N_("A wall. A move into it stays put.");
  if (letter == kCliff)
    return N_("A cliff. A move onto it pays −100, and leads back to the start.");
  if (is_end(letter)) return N_("The episode ends here, so there is nothing to choose.");
  return stage.knowledge(at.agent).over
             ? N_("This agent diverged: its values grew without bound. Lower its learning rate α.")
             : N_("Replaying…");
}

void draw_mood(Ui& ui, Rect row, const CellChoice& choice, bool movable) {
  const Palette& palette = ui.palette();
  const auto& aim = choice.known.reasons.aim;
  if (!aim) return ui.canvas.chip(row, N_("It has no aim"), palette.muted);
  ui.canvas.chip(row, aim->satisfied ? N_("Satisfied") : N_("Searching"),
                 aim->satisfied ? palette.success : palette.reference);
  if (tau_in(choice.known.reasons) == nullptr) return;
  const std::string meaning =
      choice.raise() > 0 && choice.pay.steps_for(aim->reference)
          ? tr("Its aim: a goal in {}.", as_steps(aim->reference, choice.pay))
          : "";
  ui.canvas.text(row, meaning + std::string(movable ? tr(" Drag the line.") : ""), {12},
                 palette.muted);
}

// For an agent that asks for a return.
void aspiration_row(Ui& ui, MazeStage& stage, Rect row, const Aim& aim, bool movable) {
  const double best = stage.routes().best_reward;
  const double reach = std::max(std::ceil(std::abs(best)), 5.0);
  const Axis totals{std::round(best) - (best > 0 ? 1 : 2) * reach, std::round(best) + reach, 0, 1};
  const auto total = movable && stage.dragged_aspiration() ? stage.dragged_aspiration() : aim.total;
  const std::string words =
      total ? tr("Aim: a return of {}", with_decimals(total, 0)) : N_("Aim: any return");
  ui.canvas.text(row.cut_left(150, 6), words, {12.5, true}, ui.palette().reference);
  if (!movable) return;
  const auto position = total ? std::optional<double>(totals.clamped_pixel(*total)) : std::nullopt;
  if (const auto moved =
          slider(ui, "aspiration/handle", row, position, ui.palette().reference,
                 Scale{N_("Return asked for"), words, static_cast<int>(totals.high - totals.low)}))
    stage.drag_aspiration(std::round(totals.value(static_cast<float>(*moved))));
}

void drag_aim(Ui& ui, MazeStage& stage, const ArmsPlot& plot, Rect flag, double reference,
              double raise) {
  const Axis along{plot.rates.low, plot.rates.high, 0, 1};
  const auto keyed =
      ui.adjust("reference/handle", flag, {N_("Aim"), with_decimals(reference, 4), 50},
                along.clamped_pixel(reference));
  const auto y = drag_of_line(ui, plot.area, flag);
  stage.held_gauge = y ? std::optional(Interval{along.low, along.high}) : std::nullopt;
  if (!y && !keyed) return;
  const double to = y ? plot.rates.value(*y) : along.value(static_cast<float>(*keyed));
  stage.drag_reference(std::round((to - raise) * 1e4) / 1e4);
}

}  // namespace

void cell_panel(Ui& ui, MazeStage& stage, Rect area) {
  area = card(ui, area);
  const MazeStage::Pointing at = stage.explained();
  const std::string title = capitalised(place_name(stage.maze(), at.cell));
  if (heading_with_terms(ui, area, title, kCellTerms, at.agent)) return;
  auto choice = stage.choice_at(at.agent, at.cell);
  if (!choice) return placeholder(ui, area, why_no_choice(stage, at));

  const Reasons& reasons = choice->known.reasons;
  const Values& agent = ui.app.experiment().agents[at.agent].values;
  const bool movable =
      at.agent == stage.focus() && (agent.has(kAspiration) || has_movable_reference(agent));
  draw_mood(ui, area.cut_top(22, 4), *choice, movable);
  ui.canvas.paragraph(area.cut_top(36, 2), why_it_wins(*choice), {12.5, true}, ui.palette().ink);
  if (reasons.aim && agent.has(kAspiration))
    aspiration_row(ui, stage, area.cut_bottom(touchable(24), 4), *reasons.aim, movable);

  ArmsChart chart = chart_of(*choice, at.agent);
  chart.movable_reference = movable;
  chart.pointer = ui.resting_pointer();
  // The line follows a drag before the replay has caught up, and the scale holds still under it.
  if (const auto dragged = stage.dragged_reference(); dragged && movable && chart.reference)
    chart.reference = *dragged + choice->raise();
  chart.scale = stage.held_gauge.value_or(chart.scale);
  ui.chart(area, [&] { return describe_cell(title, *choice); });
  const ArmsPlot plot = draw_arms_chart(ui.canvas, area, chart);
  if (plot.flag && chart.reference && movable) {
    drag_aim(ui, stage, plot, *plot.flag, *chart.reference, choice->raise());
  } else {
    stage.held_gauge.reset();
  }
}

}  // namespace lslab
