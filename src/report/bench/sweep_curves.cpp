#include <algorithm>
#include <cmath>
#include <numeric>

#include "report/bench/sweep_view.h"

namespace lslab {
namespace {

// Numbers are placed to scale, a logarithmic one if that spreads them more evenly. Words are not.
std::vector<float> places_of(const SweepAxis& axis, float start, float end) {
  std::vector<double> numbers;
  for (const Value& value : axis.values) {
    if (const double* number = std::get_if<double>(&value)) numbers.push_back(*number);
  }
  const bool numeric = std::ssize(numbers) == axis.size();
  if (!numeric) {
    numbers.resize(axis.size());
    std::iota(numbers.begin(), numbers.end(), 0);
  }
  std::vector<double> sorted = numbers;
  std::ranges::sort(sorted);
  if (sorted.size() == 1) return {(start + end) / 2};
  Axis scale{sorted.front(), sorted.back(), start, end};
  const auto widest_gap = [&](bool logarithmic) {
    scale.logarithmic = logarithmic;
    float gap = 0;
    for (std::size_t i = 1; i < sorted.size(); ++i)
      gap = std::max(gap, scale.pixel(sorted[i]) - scale.pixel(sorted[i - 1]));
    return gap;
  };
  scale.logarithmic = scale.low > 0 && widest_gap(true) < 0.9F * widest_gap(false);
  std::vector<float> places(numbers.size());
  std::ranges::transform(numbers, places.begin(), [&](double x) { return scale.pixel(x); });
  return places;
}

// Takes its rows off the bottom of `area`.
void draw_legend(Canvas& canvas, Rect& area, const SweepView& view) {
  constexpr Font kFont{12};
  std::vector<std::vector<int>> rows;
  float room = 0;
  const auto width = [&](int agent) {
    return std::min(canvas.width(view.labels[agent], kFont) + 44, area.width());
  };
  for (int agent = 0; agent < view.agents(); ++agent) {
    if (width(agent) > room) room = area.width(), rows.emplace_back();
    rows.back().push_back(agent);
    room -= width(agent);
  }
  Rect legend = area.cut_bottom(17 * static_cast<float>(rows.size()), 2);
  for (const auto& agents : rows) {
    Rect row = legend.cut_top(17);
    for (const int agent : agents) {
      Rect entry = row.cut_left(width(agent));
      canvas.swatch(entry, agent);
      canvas.text(entry, view.labels[agent], kFont, canvas.palette().ink);
    }
  }
}

void draw_curve(Canvas& canvas, const SweepView& view, int agent, const std::vector<float>& places,
                const Axis& y) {
  std::vector<int> finished;
  for (int point = 0; point < view.sweep.size(); ++point) {
    if (view.estimate(point, agent) != nullptr) finished.push_back(point);
  }
  std::ranges::sort(finished, {}, [&](int point) { return places[point]; });
  std::vector<Point> means;
  std::vector<Point> upper;
  std::vector<Point> lower;
  for (const int point : finished) {
    const auto& [mean, ci95] = *view.estimate(point, agent);
    means.push_back({places[point], y.pixel(mean)});
    upper.push_back({places[point], y.clamped_pixel(ci95 ? ci95->high : mean)});
    lower.push_back({places[point], y.clamped_pixel(ci95 ? ci95->low : mean)});
  }
  const Stroke stroke = canvas.palette().agents.at(agent);
  canvas.band(upper, lower, stroke.color.faded(0.2F));
  canvas.polyline(means, stroke);
  const auto best = view.best(agent);
  for (std::size_t i = 0; i < finished.size(); ++i) {
    if (finished[i] == best) canvas.frame(Rect::around(means[i], 15, 15), {stroke.color, 1.5}, 7.5);
    if (view.standings[finished[i]][agent].diverged > 0) {
      draw_divergence_mark(canvas, means[i], stroke.color);
    } else if (places.size() <= 60) {
      canvas.disc(means[i], 3, stroke.color);
    }
  }
}

}  // namespace

std::optional<int> draw_sweep_curves(Canvas& canvas, Rect area, const SweepView& view) {
  const Palette& palette = canvas.palette();
  const SweepAxis& axis = view.sweep.axes().front();
  draw_legend(canvas, area, view);
  canvas.text(area.cut_bottom(16, 1),
              "Bands: 95% interval. Ring: its best. Cross: some runs diverged.", kSmall,
              palette.muted);
  canvas.text(area.cut_top(16, 6), view.caption(), kSmall, palette.muted);
  const Rect name = area.cut_bottom(18);
  const Rect plot{area.left + kTickLabelWidth, area.top, area.right - 10,
                  area.bottom - kAxisHeight};
  canvas.text({plot.left, name.top, plot.right, name.bottom - 4}, axis.title(), {12}, palette.ink,
              Align::kCentre);

  Axis y = view.value_axis(plot.bottom, plot.top);
  y.low = y.logarithmic ? y.low * std::pow(y.low / y.high, 0.08) : y.low - 0.1 * (y.high - y.low);
  y.high =
      y.logarithmic ? y.high * std::pow(y.high / y.low, 0.05) : y.high + 0.1 * (y.high - y.low);
  draw_y_ticks(canvas, plot, y.logarithmic ? whole_ticks(y, 18) : decimal_ticks(y, 26));

  const std::vector<float> places = places_of(axis, plot.left + 16, plot.right - 16);
  Ticks ticks;
  for (int point = 0; point < axis.size(); ++point) {
    add_if_fits(canvas, ticks, {places[point], to_text(axis.values[point])});
  }
  draw_x_ticks(canvas, plot, ticks);
  canvas.line({plot.left, plot.bottom}, {plot.right, plot.bottom}, {palette.muted.faded(0.6F)});
  for (int agent = 0; agent < view.agents(); ++agent) draw_curve(canvas, view, agent, places, y);

  const auto pointer = view.chart.pointer;
  if (!pointer || !plot.contains(*pointer)) return std::nullopt;
  const auto nearest =
      std::ranges::min_element(places, {}, [&](float x) { return std::abs(x - pointer->x); });
  const auto point = static_cast<int>(nearest - places.begin());
  draw_readout(canvas, plot, *nearest, view.readout(point));
  return point;
}

}  // namespace lslab
