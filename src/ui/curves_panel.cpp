#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void header(Ui& ui, Rect row) {
  constexpr std::array<std::string_view, 2> kScales{"Linear", "Log"};
  LearningView& view = ui.app.learning_view;
  // The other labs' measures can be 0, which a logarithm cannot show.
  if (ui.app.experiment().lab->has_episodes) {
    if (const auto picked =
            segmented(ui, "scale", row.cut_right(88, 6), kScales, view.logarithmic ? 1 : 0)) {
      view.logarithmic = picked == 1;
    }
  }
  choose_measure(ui, "measure", row, view.measure);
  ui.canvas.text(row, row.width() > 120 ? "Learning curves" : "Curves", kHeading, ui.palette().ink);
}

std::string progress_text(const Session& session) {
  const Batch& batch = session.batch();
  const std::string runs = fmt::format("{} of {}", with_commas(batch.finished_runs()),
                                       counted(batch.total_runs(), "run"));
  switch (session.status()) {
    case Session::Status::kWaiting:
      return counted(batch.total_runs(), "run") + " to go";
    case Session::Status::kCancelled:
      return "Stopped at " + runs;
    case Session::Status::kRunning: {
      const double left = session.seconds_left();
      return left > 0 ? fmt::format("{}, about {} left", runs, rough_duration(left)) : runs;
    }
    case Session::Status::kDone:
      break;
  }
  return fmt::format("{} × {}, {} steps, in {:.1f} s",
                     counted(batch.experiment().agent_count(), "agent"),
                     counted(batch.tallies().front().runs(), "run"),
                     with_commas(static_cast<std::int64_t>(batch.steps())), session.elapsed());
}

void footer(Ui& ui, Rect row) {
  Session& session = ui.app.session;
  const Palette& palette = ui.palette();
  const Session::Status status = session.status();
  auto& zoom = ui.app.learning_view.zoom;
  if (status == Session::Status::kRunning &&
      button_at_right(ui, "cancel", row, {.label = "Cancel"}))
    session.cancel();
  if (status == Session::Status::kCancelled &&
      button_at_right(ui, "resume", row, {.label = "Resume", .on = true})) {
    session.run();
  }
  if (zoom && button_at_right(ui, "unzoom", row, {.label = "Reset zoom"})) zoom.reset();

  if (status == Session::Status::kDone && ui.app.scene<Playback>().sandboxed()) {
    return ui.canvas.text(row, "These curves leave out what you do in the sandbox.", {12, true},
                          palette.warning);
  }
  if (status == Session::Status::kRunning || status == Session::Status::kCancelled) {
    const Rect bar = row.cut_left(std::min(140.F, row.width() / 4), 10).inset(0, 9);
    ui.canvas.meter(bar, session.progress(), palette.ink);
  } else if (status == Session::Status::kDone && !zoom && row.width() > 520) {
    ui.canvas.text(row, "Drag across the chart to zoom", {12}, palette.muted, Align::kRight);
  }
  ui.canvas.text(row, progress_text(session), {12}, palette.muted);
}

void offer_to_run(Ui& ui, Rect plot) {
  Session& session = ui.app.session;
  Rect box = Rect::around(plot.centre(), std::min(plot.width(), 300.F), 100);
  box = card(ui, box);
  const Rect run = box.cut_bottom(32, 4);
  placeholder(ui, box,
              fmt::format("This will take about {} here{}.",
                          rough_duration(session.batch().estimated_seconds()),
                          session.experiment().lab->has_episodes
                              ? ", and longer if the agents fail to learn"
                              : ""));
  if (button(ui, "start", Rect::around(run.centre(), 110, 32), {.label = "Run", .on = true})
          .clicked)
    session.run();
}

void zoom_by_drag(Ui& ui, const PeriodPlot& plot) {
  const Touch touch = ui.touch("curves", plot.area);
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
  std::vector<std::string_view> titles;
  float width = 0;
  for (const Measure& each : ui.app.experiment().lab->measures) {
    titles.push_back(each.title);
    width += ui.canvas.width(each.title, kControlFont) + 18;
  }
  measure = segmented(ui, id, row.cut_right(width, 6), titles, measure).value_or(measure);
}

void curves_panel(Ui& ui, Rect area) {
  const App& app = ui.app;
  area = card(ui, area);
  header(ui, area.cut_top(kControlHeight, 4));
  footer(ui, area.cut_bottom(24, 2));
  const PeriodPlot plot = draw_learning_chart(
      ui.canvas, area, app.session.batch(),
      {app.learning_view, app.scene<Playback>().position() - 1, ui.resting_pointer()});
  if (app.session.status() == Session::Status::kWaiting) {
    offer_to_run(ui, plot.area);
  } else {
    zoom_by_drag(ui, plot);
  }
}

}  // namespace lslab
