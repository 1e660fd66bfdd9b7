
#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void header(Ui& ui, Rect row) {
  constexpr std::array kScales{Option{"linear", N_("Linear")}, Option{"log", N_("Log")}};
  LearningView& view = ui.app.learning_view;

  if (const Lab& lab = *ui.app.experiment().lab; lab.has_log_scale) {
    const Rect area = row.cut_right(2 * touchable(44) + 8, 6);  // kept, so that nothing moves
    if (const auto picked =
            lab.measures[view.measure].has_sign
                ? std::nullopt
                : segmented(ui, "scale", area, {N_("Scale"), kScales, view.logarithmic ? 1 : 0})) {
      view.logarithmic = picked == 1;
    }
  }
  choose_measure(ui, "measure", row, view.measure);
  if (row.width() > 44)
    ui.canvas.text(row, row.width() > 120 ? N_("Learning curves") : N_("Curves"), kHeading,
                   ui.palette().ink);
}

void footer(Ui& ui, Rect row) {
  Session& session = ui.app.session;
  const Palette& palette = ui.palette();
  auto& zoom = ui.app.learning_view.zoom;
  if (zoom && button_at_right(ui, "unzoom", row, {.label = N_("Reset zoom")})) zoom.reset();
  Session* const pinned = ui.app.pinned();
  if (ui.app.guide() == nullptr && (pinned != nullptr || session.batch().done()) &&
      button_at_right(ui, "pin-result", row,
                      {.label = pinned != nullptr ? N_("Unpin") : N_("Pin"),
                       .on = pinned != nullptr,
                       .tip = N_("Keep these curves as thin lines, to compare with the next.")})) {
    return ui.app.toggle_pin();
  }
  if (progress_row(ui, row, session)) return;
  if (pinned != nullptr && pinned->status() == LongWork::Status::kWaiting &&
      button_at_right(ui, "pin/start", row, {.label = N_("Run the pinned")}))
    pinned->run();
  if (pinned != nullptr && progress_row(ui, row, *pinned, "pin/")) return;
  if (ui.app.playback()->sandboxed()) {
    return ui.canvas.text(row, N_("These curves leave out what you do in the sandbox."), {12, true},
                          palette.warning);
  }
  if (!zoom && row.width() > 480)
    ui.canvas.text(row,
                   pointer_is_finger() ? N_("Pinch to zoom") : N_("Drag across the chart to zoom"),
                   {12}, palette.muted, Align::kRight);
  const Batch& batch = session.batch();
  ui.canvas.text(
      row,
      tr("{} × {}, {} steps, in {:.1f} s", counted(batch.experiment().agent_count(), "agent"),
         counted(batch.tallies().front().runs(), "run"),
         with_commas(static_cast<std::int64_t>(batch.steps())), session.elapsed()),
      {12}, palette.muted);
}

void zoom_by_drag(Ui& ui, const PeriodPlot& plot) {
  const Touch touch = ui.touch("curves", plot.area);
  ui.state.curves = plot;
  auto& zoom = ui.app.learning_view.zoom;
  const auto [left, right] =
      std::minmax({std::clamp(touch.start.x, plot.area.left, plot.area.right),
                   std::clamp(touch.pointer.x, plot.area.left, plot.area.right)});
  if (touch.sliding())
    ui.canvas.box({left, plot.area.top, right, plot.area.bottom}, ui.palette().ink.faded(0.1F), 0);
  if (touch.released && right - left > 8) {
    const Interval range{std::floor(plot.periods.value(left)),
                         std::ceil(plot.periods.value(right))};
    if (range.high > range.low) zoom = range;
  }
  if (touch.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) zoom.reset();
}

}  // namespace

void choose_measure(Ui& ui, const std::string& id, Rect& row, int& measure) {
  std::vector<Option> options;
  float width = 0;
  for (const Measure& each : ui.app.experiment().lab->measures) {
    options.push_back({each.key, each.title});
    width += touchable(ui.canvas.width(each.title, kControlFont) + 16);
  }
  measure = segmented(ui, id, row.cut_right(std::min(width, row.width()), 6),
                      {N_("Measure"), options, measure})
                .value_or(measure);
}

void curves_panel(Ui& ui, Rect area) {
  App& app = ui.app;
  area = card(ui, area);
  header(ui, area.cut_top(control_height(), 4));
  footer(ui, area.cut_bottom(touchable(24), 2));
  ui.chart(area, [&] { return describe_curves(app.session.batch(), app.learning_view); });
  const PeriodPlot plot =
      draw_learning_chart(ui.canvas, area, app.session.batch(),
                          {app.learning_view, app.playback()->position() - 1, ui.resting_pointer(),
                           app.pinned() != nullptr ? &app.pinned()->batch() : nullptr});
  if (app.session.status() == Session::Status::kWaiting) {
    offer_to_run(ui, plot.area, ui.app.session);
  } else {
    zoom_by_drag(ui, plot);
  }
}

}  // namespace lslab
