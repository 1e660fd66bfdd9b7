
#include <algorithm>
#include <utility>

#include "core/language.h"
#include "core/text.h"
#include "report/research/sweep_chart.h"
#include "report/research/sweep_text.h"
#include "ui/research/pages.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

// Cuts the chart and its progress off the top of `column`. Returns the point that was clicked.
std::optional<int> chart(Ui& ui, Rect& column, LiveSweep& live, float room, std::string_view hint) {
  const Sweep* const sweep = live.sweep();
  if (sweep == nullptr) {
    column.cut_top(ui.canvas.paragraph(column, live.error(ui.app.experiment()), {.literal = true},
                                       ui.palette().warning),
                   8);
    return std::nullopt;
  }
  const float least = sweep_height(*sweep, column.width());
  const Rect area = column.cut_top(
      std::clamp(room - touchable(24) - 4, least, (sweep->axes().size() == 1 ? 2 : 1.2F) * least),
      4);
  const bool waiting = live.status() == LongWork::Status::kWaiting;
  const Touch touch = waiting ? Touch{} : ui.touch("sweep", area);
  ui.chart(area, [&] { return describe_sweep(*sweep, live.standings(), live.shows_final); });
  const auto hovered =
      draw_sweep(ui.canvas, area, *sweep, live.standings(),
                 {live.shows_final, waiting ? std::nullopt : ui.resting_pointer()});
  if (waiting) offer_to_run(ui, Rect{area}.cut_top(std::min(area.height(), 400.F)), live);

  Rect footer = column.cut_top(touchable(24));
  if (!progress_row(ui, footer, live)) {
    if (footer.width() > 420) ui.canvas.text(footer, hint, {12}, ui.palette().muted, Align::kRight);
    ui.canvas.text(footer, tr("{} in {:.1f} s", counted(live.total(), "point"), live.elapsed()),
                   {12}, ui.palette().muted);
  }
  return touch.clicked ? hovered : std::nullopt;
}

// A finger has no hover, so its first tap on a point only shows the numbers.
bool confirms(Ui& ui, int point) {
  return !pointer_is_finger() || std::exchange(ui.state.tapped_point, point) == point;
}

void outcomes(Ui& ui, Rect& column, const LiveSweep& tuning) {
  const Sweep& sweep = *tuning.sweep();
  for (int agent = 0; agent < sweep.base().agent_count(); ++agent) {
    const auto best = best_point(sweep, tuning.standings(), agent);
    column.cut_top(ui.canvas.paragraph(
        column, tuning_outcome(sweep, tuning.standings(), agent), {12.5},
        best && is_at_edge(sweep, *best, agent) ? ui.palette().warning : ui.palette().ink));
  }
  column.cut_top(6);
}

void report_card(Ui& ui, Rect& column, const LiveSweep& tuning, Session& report) {
  Rect header = column.cut_top(control_height(), 2);
  const bool use = button_at_right(ui, "tune/use", header,
                                   {.label = N_("Use these"),
                                    .on = true,
                                    .tip = N_("Put each agent's best value into the experiment.")});
  lead_heading(ui, header,
               tr("Tuned agents, on seed {}", to_text(report.experiment().values[kSeed])));
  outcomes(ui, column, tuning);
  comparison_tables(ui, column, report);
  if (report.status() != LongWork::Status::kDone) {
    Rect footer = column.cut_top(touchable(24));
    progress_row(ui, footer, report, "report/");
  }
  if (use) ui.app.adopt(Experiment(report.experiment()), PageView::kCompare);
}

}  // namespace

float sweep_page(Ui& ui, Rect page) {
  constexpr std::array kFigures{Option{"whole", N_("Whole run")},
                                Option{"final", N_("Last fifth")}};
  LiveSweep& live = *ui.app.research().shown();
  std::optional<int> clicked;
  const float bottom = growing_card(ui, "sweep", page, [&](Rect& column) {
    Rect header = column.cut_top(control_height(), 6);
    if (const auto picked = segmented(ui, "sweep/figure", header.cut_right(160, 6),
                                      {N_("Measure"), kFigures, int{live.shows_final}}))
      live.shows_final = picked == 1;
    lead_heading(ui, header, N_("Sweep"));
    ui.as_panel(Panel::kSettings, [&] { axis_controls(ui, column, 2); });
    clicked = chart(ui, column, live,
                    std::min(page.bottom - kPanelPadding - column.top, 1.1F * column.width()),
                    N_("Click a point to watch it"));
  });
  if (clicked && confirms(ui, *clicked)) ui.app.adopt(live.sweep()->at(*clicked), PageView::kWatch);
  return bottom;
}

float tune_page(Ui& ui, Rect page) {
  Research& research = ui.app.research();
  LiveSweep& live = *research.shown();
  page.top = growing_card(ui, "tune", page, [&](Rect& column) {
    ui.canvas.text(column.cut_top(kControlHeight), N_("Tune every agent"), kHeading,
                   ui.palette().ink);
    const Experiment& experiment = ui.app.experiment();
    const std::string method = tr(
        "Each agent's best value is found on seed {}. The report is on seed {}, whose runs had no "
        "say in the choice.",
        to_text(on_other_seed(experiment).values[kSeed]), to_text(experiment.values[kSeed]));
    column.cut_top(ui.canvas.paragraph(column, method, {12}, ui.palette().muted), 8);
    ui.as_panel(Panel::kSettings, [&] { axis_controls(ui, column, 1); });
    chart(ui, column, live, 0, "");
  });
  Session* const report = research.report();
  if (report == nullptr) return page.top;
  page.top += kGap;
  return growing_card(ui, "tuned", page,
                      [&](Rect& column) { report_card(ui, column, live, *report); });
}

}  // namespace lslab
