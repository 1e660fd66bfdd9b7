
#include <cmath>

#include "core/language.h"
#include "labs/episodic/engine/vocabulary.h"
#include "labs/episodic/panels/panels.h"
#include "labs/episodic/pictures/outcome_text.h"
#include "labs/episodic/pictures/reference_chart.h"
#include "labs/episodic/pictures/words.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

// "77.2 steps"
std::string mean_text(const History& history) {
  if (!history.complete()) return "…";
  if (history.episodes().back().diverged) return describe(history.episodes().back());
  double steps = 0;
  for (const EpisodeSummary& episode : history.episodes()) steps += episode.outcome.steps;
  return tr("{:.1f} steps", steps / static_cast<double>(history.episodes().size()));
}

void footer(Ui& ui, Stage& stage, Rect row, bool has_reference) {
  const std::string mean = mean_text(stage.history());
  if (!stage.dragged_reference()) {
    return ui.canvas.text(row,
                          tr("Mean of run {}: {}.{}", stage.run(), mean,
                             has_reference ? tr(" Drag R_{c} to change its aim.") : ""),
                          {12}, ui.palette().muted);
  }
  const std::string sandbox_mean = mean_text(stage.sandbox_history());

  ui.canvas.text(row, tr("Now {}, was {}", sandbox_mean, mean), {12, true}, ui.palette().warning);
}

}  // namespace

void reference_panel(Ui& ui, Stage& stage, Rect area) {
  area = card(ui, area);
  focused_heading(ui, area.cut_top(kControlHeight, 2), N_("Aspiration and result"));
  if (stage.tracks().empty()) return;
  const Task task = task_of(ui.app.experiment(), 1);
  if (!task.pay.rewards_haste()) {
    return placeholder(
        ui, area,
        tr("The goal pays {0} like any other step. So every episode earns exactly {0} "
           "a step, and no reference can tell a quick one from a slow one.",
           as_reward(task.pay.at_goal)));
  }
  const Rect footer_row = area.cut_bottom(touchable(24), 2);

  const auto dragged = stage.dragged_reference();
  ReferenceChart chart{
      .history = (dragged ? stage.sandbox_history() : stage.history()).episodes(),
      .dragged = dragged,
      .agent = stage.focus(),
      .episodes = stage.episodes(),
      .task = task,
      .marked_episode = stage.episode(),
      .pointer = ui.resting_pointer(),
      .draggable = has_movable_reference(ui.app.experiment().agents[stage.focus()].values)};
  if (dragged) chart.before = stage.history().episodes();
  ui.chart(area, [&] { return describe_aspiration(chart); });
  const ReferencePlot plot = draw_reference_chart(ui.canvas, area, chart);

  // Of two controls in one place, ImGui gives the pointer to the first.
  if (const auto y = plot.handle && chart.draggable ? drag_of_line(ui, plot.plot.area, *plot.handle)
                                                    : std::nullopt)
    stage.drag_reference(plot.rates.rate(*y));
  if (const Touch touch = ui.touch("reference/plot", plot.plot.area); touch.clicked) {
    stage.go_to(static_cast<int>(std::lround(plot.plot.periods.value(touch.pointer.x))) - 1);
  }
  footer(ui, stage, footer_row, plot.handle && chart.draggable);
}

}  // namespace lslab
