#include "report/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "experiment/link.h"
#include "formula/typed_settings.h"
#include "report/research/sweep_chart.h"
#include "report/svg_canvas.h"

namespace lslab {
namespace {

constexpr float kMargin = 8;
constexpr Font kTitleFont{14, true, true};

}  // namespace

std::string to_svg(const Figure& figure, const Experiment& experiment, const ViewKeys& keys) {
  SvgCanvas canvas(palette_for(experiment, false));
  const std::string& title = keys.framing.title;
  Rect area{kMargin, kMargin, kMargin + figure.size.x, 0};
  if (!title.empty())
    area.cut_top(canvas.paragraph(area, title, kTitleFont, canvas.palette().ink), 6);
  if (!figure.caption.empty())
    area.cut_top(
        canvas.paragraph(area, figure.caption, {.size = 12, .literal = true}, canvas.palette().ink),
        4);
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const Values& values = experiment.agents[agent].values;
    if (!values.has_formula() || changes_text(values).empty()) continue;
    area.cut_top(canvas.paragraph(area, experiment.labels()[agent] + ": " + changes_text(values),
                                  {.size = 12, .literal = true}, canvas.palette().muted),
                 4);
  }
  area.bottom = area.top + std::ceil(figure.size.y);
  figure.draw(canvas, area);
  return canvas.document(
      {area.right + kMargin, area.bottom + kMargin},
      title.empty() ? fmt::format("{}: {}", tr(experiment.lab->tab.title), tr(figure.description))
                    : title,
      figure.of_own_work ? "" : to_link(experiment, keys));
}

std::string curves_svg(const Batch& batch, const LearningView& view, const Batch* pinned,
                       const std::string& title) {
  const Experiment& experiment = batch.experiment();
  const LearningChart chart{.view = view, .pinned = pinned};
  const auto legend_rows = static_cast<float>(experiment.agent_count());
  const SvgCanvas ruler(palette_for(experiment, false));
  const float height = std::max(270 + 12 * legend_rows, 43 * legend_rows) +
                       pinned_note_height(ruler, batch, chart, kColumnWidth);
  return to_svg(
      {"curves",
       N_("Learning curves"),
       {kColumnWidth, height},
       [&](Canvas& canvas, Rect area) { draw_learning_chart(canvas, area, batch, chart); }},
      experiment, {.chart = chart_keys(experiment, view, pinned), .framing = {title}});
}

std::string sweep_svg(const Sweep& sweep, const SweepStandings& standings, const ViewKeys& keys) {
  const bool several_plots = sweep.axes().size() > 1 && sweep.base().agent_count() > 1;
  const float width = several_plots ? kPageWidth : kColumnWidth;
  return to_svg({"sweep",
                 sweep.is_by_agent() ? N_("Tune every agent") : sweep.axes().front().title(),
                 {width, sweep_height(sweep, width)},
                 [&](Canvas& canvas, Rect area) {
                   draw_sweep(canvas, area, sweep, standings, {keys.chart.final});
                 }},
                keys.view == PageView::kTune ? on_other_seed(sweep.base()) : sweep.base(),
                {.view = keys.view,
                 .over = sweep.axis_texts(),
                 .chart = {.final = keys.chart.final},
                 .framing = {keys.framing.title}});
}

}  // namespace lslab
