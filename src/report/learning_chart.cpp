#include "report/learning_chart.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/language.h"
#include "core/text.h"
#include "experiment/link.h"
#include "report/tables.h"

namespace lslab {
namespace {

struct Sample {
  double period;
  double mean;
  Interval band;
};
using Curve = std::vector<Sample>;

const Measure& measure_of(const Batch& batch, const LearningView& view) {
  return batch.experiment().lab->measures[view.measure];
}

bool is_so_far(const Measure& measure) { return measure.form != Measure::Form::kEach; }

int point_near(const CurveShape& shape, double period) {
  return std::clamp(static_cast<int>(std::lround(period) - 1) / shape.per_point, 0,
                    shape.points - 1);
}

Curve visible_curve(const Tally& tally, const LearningView& view, bool so_far,
                    const Axis& periods) {
  Curve curve;
  if (tally.runs() == 0) return curve;
  const CurveShape& shape = tally.shape();
  const int last = point_near(shape, std::ceil(periods.high));
  curve.reserve(shape.points);
  for (int point = point_near(shape, std::floor(periods.low)); point <= last; ++point) {
    const auto [mean, ci95] = tally.at(view.measure, point);
    const int first = so_far ? shape.before(point + 1) : shape.before(point) + 1;
    curve.push_back(
        {(first + shape.before(point + 1)) / 2.0, mean, ci95.value_or(Interval{mean, mean})});
  }
  return curve;
}

// Fitted mostly to the means: the bands of a few runs can be wide enough to flatten them.
// With no log scale to tame them, so can the first tenth of a measure that has a sign.
Axis fit_values(const std::vector<Curve>& curves, Rect plot, const LearningView& view,
                const Measure& measure, std::optional<double> best) {
  double low = best.value_or(std::numeric_limits<double>::max());
  double high = best.value_or(std::numeric_limits<double>::lowest());
  for (const Curve& curve : curves) {
    const std::size_t first = measure.has_sign && !view.zoom ? curve.size() / 10 : 0;
    for (const auto& [period, mean, band] : std::span(curve).subspan(first)) {
      const double reach = view.logarithmic ? 0 : std::abs(mean);
      low = std::min(low, mean < 0 ? std::max(band.low, mean - reach) : mean);
      high = std::max(high, std::min(band.high, mean + reach));
    }
  }
  if (low > high || (low == 0 && high == 0)) {
    return view.logarithmic ? Axis{50, 2000, plot.bottom, plot.top, true}
                            : Axis{0, 1, plot.bottom, plot.top};
  }
  const double above_zero = view.logarithmic || view.zoom ? low / (best ? 1.5 : 1.15) : 0;
  const double top = std::max(high, 0.0) * 1.12;
  return {low < 0 ? low * 1.12 : above_zero, measure.share ? std::min(top, 1.01) : top, plot.bottom,
          plot.top, view.logarithmic};
}

template <class ValueOf>
std::vector<Point> trace(const Curve& curve, const Axis& x, const Axis& y, ValueOf value) {
  std::vector<Point> points(curve.size());
  std::ranges::transform(curve, points.begin(),
                         [&, across = x.placer(), up = y.placer()](const Sample& s) {
                           return Point{across(s.period), up(std::invoke(value, s))};
                         });
  return points;
}

void draw_curves(Canvas& canvas, std::span<const Curve> curves, const Axis& x, const Axis& y) {
  for (int agent = 0; agent < std::ssize(curves); ++agent) {
    canvas.band(trace(curves[agent], x, y, [](const Sample& s) { return s.band.high; }),
                trace(curves[agent], x, y, [](const Sample& s) { return s.band.low; }),
                canvas.palette().agents.at(agent).color.faded(0.2F));
  }
  for (int agent = 0; agent < std::ssize(curves); ++agent) {
    const auto points = trace(curves[agent], x, y, &Sample::mean);
    Stroke stroke = canvas.palette().agents.at(agent);
    stroke.width = 1.6F;
    canvas.polyline(points, stroke);
    if (points.size() != 1) continue;
    const Interval band = curves[agent][0].band;
    canvas.line({points[0].x, y.pixel(band.low)}, {points[0].x, y.pixel(band.high)},
                {stroke.color.faded(0.2F), 24});
    canvas.disc(points[0], 4, stroke.color);
  }
}

// On the side that no curve can reach, if there is room, and else where they have not yet come.
void name_best(Canvas& canvas, Rect plot, float y, const std::string& name) {
  const bool near_bottom = y > plot.centre().y;
  const bool cramped = near_bottom && plot.bottom - y < 14;
  const float width = canvas.width(name, kSmall) + 6;
  const Point centre{cramped ? plot.left + 2 + width / 2 : plot.right - width / 2,
                     y + (near_bottom && !cramped ? 8.F : -8.F)};
  canvas.box(Rect::around(centre, width, 12), canvas.palette().panel.faded(0.8F), 3);
  canvas.label(centre, name, kSmall, canvas.palette().muted, Align::kCentre);
}

// Takes the legend off the bottom of `area`.
void draw_legend(Canvas& canvas, Rect& area, const Batch& batch, const LearningView& view) {
  constexpr float kRow = 17;
  constexpr float kGap = 14;
  constexpr Font kFont{12};
  constexpr Font kMeanFont{12, true};
  const Palette& palette = canvas.palette();
  const auto labels = batch.experiment().labels();
  std::vector<std::string> means;
  float widest = 0;
  for (const Tally& tally : batch.tallies()) {
    const std::string& label = labels[means.size()];
    means.push_back(tally.runs() > 0
                        ? with_interval(tally.overall(view.measure), measure_of(batch, view))
                        : "");
    widest = std::max(widest, 42 + canvas.width(label + caveats(tally), kFont) +
                                  std::max(canvas.width(means.back(), kMeanFont), 66.F));
  }
  const int count = batch.experiment().agent_count();
  // However long the entries, the legend leaves most of the height to the plot.
  const int most_rows = std::max(1, static_cast<int>(0.4F * area.height() / kRow));
  const int fitting = std::max(1, static_cast<int>((area.width() + kGap) / (widest + kGap)));
  const auto over = [count](int parts) { return (count + parts - 1) / parts; };
  const int rows = over(std::max(fitting, over(most_rows)));
  const int columns = over(rows);
  const float column_width = (area.width() + kGap) / static_cast<float>(columns);

  Rect legend = area.cut_bottom(static_cast<float>(rows) * kRow, 3);
  Rect column;
  for (int agent = 0; agent < count; ++agent) {
    if (agent % rows == 0) column = legend.cut_left(column_width - kGap, kGap);
    Rect row = column.cut_top(kRow);
    canvas.swatch(row, agent);
    // Short of room, the interval goes first and then the mean: the read-out has them too.
    const std::string caveat = caveats(batch.tallies()[agent]);
    const float label_width = canvas.width(labels[agent], kFont);
    if (0.85F * label_width + canvas.width(means[agent] + caveat, kMeanFont) + 7 > row.width()) {
      means[agent] = means[agent].substr(0, means[agent].find(' '));
    }
    const float mean_width = canvas.width(means[agent], kMeanFont);
    const float caveat_width = std::min(canvas.width(caveat, kFont), 0.6F * row.width());
    const bool fits = 0.85F * label_width + mean_width + caveat_width + 7 <= row.width();
    const float for_label = row.width() - caveat_width - (fits ? mean_width + 7 : 0);
    canvas.text(row.cut_left(std::min(label_width, for_label), 7), labels[agent], kFont,
                palette.ink);
    if (fits) canvas.text(row.cut_left(mean_width, 7), means[agent], kMeanFont, palette.ink);
    if (!caveat.empty()) canvas.text(row, caveat, kFont, palette.warning);
  }
  const bool diverged = batch.experiment().lab->can_time_out &&
                        std::ranges::any_of(batch.tallies(), &Tally::diverged);
  canvas.text(area.cut_bottom(15, 1),
              diverged
                  ? N_("Means over all episodes. After diverging, a run counts as the step cap.")
                  : tr("{} (95% interval):", tr(measure_of(batch, view).summary)),
              kSmall, palette.muted);
}

std::string value_caption(const CurveShape& shape, const Measure& measure) {
  if (is_so_far(measure) || shape.per_point == 1) return std::string(measure.caption);
  return tr("{}, means of {}", tr(measure.caption), with_commas(shape.per_point));
}

std::string band_caption(const Batch& batch) {
  const auto [fewest, most] = std::ranges::minmax_element(batch.tallies(), {}, &Tally::runs);
  if (most->runs() == 0) return "";
  if (most->runs() == 1) return N_("1 run: no band");
  const std::string runs = counted(most->runs(), "run");
  return tr("Bands: 95% interval, {}", fewest->runs() < most->runs()
                                           ? tr("{} to {}", with_commas(fewest->runs()), runs)
                                           : runs);
}

void draw_hover(Canvas& canvas, const PeriodPlot& plot, const Batch& batch,
                const LearningView& view, Point pointer) {
  const CurveShape& shape = batch.tallies().front().shape();
  const int point = point_near(shape, plot.periods.value(pointer.x));
  const Measure& measure = measure_of(batch, view);
  const std::string period = capitalised(tr(batch.experiment().lab->period.title));
  const int first = is_so_far(measure) ? 1 : shape.before(point) + 1;
  const int last = shape.before(point + 1);
  std::vector<ReadoutRow> rows{
      {first == last ? period + " " + with_commas(last)
                     : tr("{}s {} to {}", period, with_commas(first), with_commas(last))}};
  const auto labels = batch.experiment().labels();
  for (int agent = 0; agent < std::ssize(labels); ++agent) {
    const Tally& tally = batch.tallies()[agent];
    if (tally.runs() > 0)
      rows.push_back({labels[agent], with_interval(tally.at(view.measure, point), measure), agent});
  }
  draw_readout(canvas, plot.area, pointer.x, rows);
}

// "Thin lines, pinned (alpha=0.3): LSRL 72.1, Softmax 75.0"
std::string pinned_note(const Batch& batch, const LearningChart& chart) {
  if (chart.pinned == nullptr) return "";
  const Experiment& pinned = chart.pinned->experiment();
  if (pinned == batch.experiment()) return N_("Pinned. Change a setting to compare.");
  std::string note = tr("Thin lines, pinned ({}):",
                        fmt::to_string(fmt::join(differences(pinned, batch.experiment()), " ")));
  if (!chart.pinned->done()) return tr("{} not finished", note);
  const auto labels = pinned.labels();
  for (int agent = 0; agent < pinned.agent_count(); ++agent) {
    const Estimate mean{chart.pinned->tallies()[agent].overall(chart.view.measure).mean};
    note += fmt::format("{} {} {}", agent > 0 ? "," : "", labels[agent],
                        with_interval(mean, measure_of(batch, chart.view)));
  }
  return note;
}

// In the looks that they had, which are those of the same kinds now.
void draw_pinned(Canvas& canvas, const Experiment& pinned, std::span<const Curve> curves,
                 const Axis& x, const Axis& y) {
  const auto looks = looks_of(pinned);
  for (std::size_t agent = 0; agent < curves.size(); ++agent) {
    const Stroke look = canvas.palette().looks.at(looks[agent]);
    canvas.polyline(trace(curves[agent], x, y, &Sample::mean),
                    {look.color.faded(0.6F), 0.8F, look.dashes});
  }
}

}  // namespace

LearningView chart_view(const Experiment& experiment, const ChartKeys& keys) {
  LearningView view{
      keys.measure.value_or(experiment.preset != nullptr ? experiment.preset->measure : 0),
      keys.logarithmic.value_or(experiment.lab->has_log_scale)};
  const double length = experiment.lab->curve_shape(experiment).length;
  if (keys.zoom && keys.zoom->low < length)
    view.zoom = Interval{keys.zoom->low, std::min(keys.zoom->high, length)};
  return view;
}

ChartKeys chart_keys(const Experiment& experiment, const LearningView& view, const Batch* pinned) {
  const LearningView usual = chart_view(experiment, {});
  ChartKeys keys{.zoom = view.zoom};
  if (view.measure != usual.measure) keys.measure = view.measure;
  if (view.logarithmic != usual.logarithmic) keys.logarithmic = view.logarithmic;
  if (pinned != nullptr) keys.pin = to_link(pinned->experiment()).substr(1);
  return keys;
}

std::optional<double> best_possible(const Experiment& experiment, const Measure& measure) {
  if (measure.best.empty()) return std::nullopt;
  const auto models = experiment.lab->models(experiment);
  return std::ranges::find(models, measure.best, &ModelValue::key)->value;
}

std::string best_possible_text(double best) {
  return tr("Best possible: {}", with_decimals(best, best == std::floor(best) ? 0 : 2));
}

float pinned_note_height(const Canvas& canvas, const Batch& batch, const LearningChart& chart,
                         float width) {
  return canvas.paragraph_height(pinned_note(batch, chart), kSmall, width);
}

PeriodPlot draw_learning_chart(Canvas& canvas, Rect area, const Batch& batch,
                               const LearningChart& chart) {
  const Palette& palette = canvas.palette();
  LearningView view = chart.view;
  const CurveShape& shape = batch.tallies().front().shape();
  const Measure& measure = measure_of(batch, view);
  view.logarithmic &= !measure.has_sign;
  canvas.paragraph(area.cut_bottom(pinned_note_height(canvas, batch, chart, area.width())),
                   pinned_note(batch, chart), kSmall, palette.muted);
  draw_legend(canvas, area, batch, view);

  Rect captions = area.cut_top(16, 6);
  const std::string bands = band_caption(batch);
  canvas.text(captions.cut_right(canvas.width(bands, kSmall), 8), bands, kSmall, palette.muted,
              Align::kRight);
  canvas.text(captions, value_caption(shape, measure), kSmall, palette.muted);

  const Rect plot{area.left + kTickLabelWidth, area.top, area.right - 10,
                  area.bottom - kAxisHeight};
  const Axis x = view.zoom ? Axis{view.zoom->low, view.zoom->high, plot.left, plot.right}
                           : all_periods(plot, shape.length);
  std::vector<Curve> curves;
  for (const Tally& tally : batch.tallies())
    curves.push_back(visible_curve(tally, view, is_so_far(measure), x));
  const std::size_t own = curves.size();
  if (chart.pinned != nullptr && chart.pinned->done()) {
    for (const Tally& tally : chart.pinned->tallies())
      curves.push_back(visible_curve(tally, view, is_so_far(measure), x));
  }
  const auto behind = std::span(curves).subspan(own);
  const auto best = best_possible(batch.experiment(), measure);
  const Axis y = fit_values(curves, plot, view, measure, best);

  draw_y_ticks(canvas, plot,
               view.logarithmic ? whole_ticks(y, 18) : decimal_ticks(y, 22, measure.share));
  draw_period_axis(canvas, plot, x, batch.experiment().lab->period.title);
  if (best)
    canvas.line({plot.left, y.pixel(*best)}, {plot.right, y.pixel(*best)}, {palette.muted, 1.25});
  canvas.push_clip(plot.inset(-3, 0));
  if (!behind.empty()) draw_pinned(canvas, chart.pinned->experiment(), behind, x, y);
  draw_curves(canvas, std::span(curves).first(own), x, y);
  canvas.pop_clip();
  if (best) name_best(canvas, plot, y.pixel(*best), best_possible_text(*best));
  if (chart.marked_period) draw_period_marker(canvas, plot, x, *chart.marked_period);
  if (chart.pointer && plot.contains(*chart.pointer) && batch.finished_runs() > 0) {
    draw_hover(canvas, {plot, x}, batch, view, *chart.pointer);
  }
  return {plot, x};
}

}  // namespace lslab
