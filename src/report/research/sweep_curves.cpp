#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "report/research/sweep_view.h"

namespace lslab {
namespace {

bool is_numeric(const SweepAxis& axis) {
  return std::ranges::all_of(
      axis.values, [](const Value& value) { return std::holds_alternative<double>(value); });
}

struct Places {
  std::vector<float> pixels;
  std::string_view scale;  // what the axis's title must add
};

// Numbers are placed to scale, a logarithmic one if that spreads them more evenly. Words, and
// numbers that would pile up, are spaced evenly.
Places places_of(const SweepAxis& axis, float start, float end) {
  if (axis.size() == 1) return {{(start + end) / 2}};
  std::vector<double> numbers(axis.size());
  for (int i = 0; i < axis.size(); ++i)
    numbers[i] = is_numeric(axis) ? std::get<double>(axis.values[i]) : i;
  std::vector<double> sorted = numbers;
  std::ranges::sort(sorted);
  const auto narrowest_gap = [&](const Axis& scale) {
    float gap = end - start;
    for (std::size_t i = 1; i < sorted.size(); ++i)
      gap = std::min(gap, scale.pixel(sorted[i]) - scale.pixel(sorted[i - 1]));
    return gap;
  };
  Axis scale{sorted.front(), sorted.back(), start, end};
  scale.logarithmic = scale.low > 0 && narrowest_gap({scale.low, scale.high, start, end, true}) >
                                           1.1F * narrowest_gap(scale);
  const Axis even{0, axis.size() - 1.0, start, end};
  const bool piled = narrowest_gap(scale) < 0.1F * (even.pixel(1) - start);
  Places places{.scale = scale.logarithmic ? N_(" (log scale)") : ""};
  if (piled) places.scale = N_(" (not to scale)");
  for (const double x : numbers) {
    const auto rank = std::ranges::lower_bound(sorted, x) - sorted.begin();
    places.pixels.push_back(piled ? even.pixel(static_cast<double>(rank)) : scale.pixel(x));
  }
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

// The intervals fit too, unless they are so wide that they would flatten the means.
Axis axis_with_intervals(const SweepView& view, Rect plot) {
  const Axis means = view.value_axis(0, 1);
  float low = -0.08F;
  float high = 1.05F;
  for (int point = 0; point < view.sweep.size(); ++point) {
    for (int agent = view.first; agent < view.end; ++agent) {
      const Estimate* const estimate = view.estimate(point, agent);
      if (estimate == nullptr || !estimate->ci95) continue;
      low = std::min(low, std::max(means.pixel(estimate->ci95->low), -0.6F));
      high = std::max(high, std::min(means.pixel(estimate->ci95->high), 1.6F));
    }
  }
  const auto at = [&](double share) {
    return means.logarithmic ? means.low * std::pow(means.high / means.low, share)
                             : std::lerp(means.low, means.high, share);
  };
  return {at(low), at(high), plot.bottom, plot.top, means.logarithmic};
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
  if (is_numeric(view.sweep.axes_of(agent).front()) && places.size() > 1) {
    canvas.band(upper, lower, stroke.color.faded(0.2F));
    canvas.polyline(means, stroke);
  } else {
    // Nothing lies between two words.
    const Point aside{
        9 * (static_cast<float>(agent) - static_cast<float>(view.first + view.end - 1) / 2), 0};
    for (std::size_t i = 0; i < means.size(); ++i) {
      means[i] = means[i] + aside;
      canvas.line(upper[i] + aside, lower[i] + aside, {stroke.color.faded(0.35F), 8});
    }
  }
  const auto best = view.best(agent);
  for (std::size_t i = 0; i < finished.size(); ++i) {
    if (finished[i] == best) canvas.frame(Rect::around(means[i], 15, 15), {stroke.color, 1.5}, 7.5);
    const bool marked =
        draw_caution(canvas, means[i], view.standings[finished[i]][agent], stroke.color);
    if (!marked && places.size() <= 60) canvas.disc(means[i], 3, stroke.color);
  }
}

std::optional<int> draw_plot(Canvas& canvas, Rect area, const SweepView& view) {
  const Palette& palette = canvas.palette();
  const SweepAxis& axis = view.sweep.axes_of(view.first).front();
  const Rect name = area.cut_bottom(18);
  const Rect plot{area.left + kTickLabelWidth, area.top, area.right - 10,
                  area.bottom - kAxisHeight};
  const float margin = is_numeric(axis) ? 16 : plot.width() / static_cast<float>(2 * axis.size());
  const Places placed = places_of(axis, plot.left + margin, plot.right - margin);
  const std::vector<float>& places = placed.pixels;
  canvas.text({plot.left, name.top, plot.right, name.bottom - 4},
              (view.sweep.is_by_agent() ? std::string(tr(axis.setting->label)) : axis.title()) +
                  std::string(tr(placed.scale)),
              {12}, palette.ink, Align::kCentre);

  const Axis y = axis_with_intervals(view, plot);
  draw_y_ticks(canvas, plot, y.logarithmic ? whole_ticks(y, 18) : decimal_ticks(y, 26));

  Ticks ticks;
  for (int point = 0; point < axis.size(); ++point) {
    add_if_fits(canvas, ticks, {places[point], to_text(axis.values[point])});
  }
  draw_x_ticks(canvas, plot, ticks);
  canvas.line({plot.left, plot.bottom}, {plot.right, plot.bottom}, {palette.muted.faded(0.6F)});
  for (int agent = view.first; agent < view.end; ++agent)
    draw_curve(canvas, view, agent, places, y);

  const auto pointer = view.chart.pointer;
  if (!pointer || !plot.contains(*pointer)) return std::nullopt;
  const auto nearest =
      std::ranges::min_element(places, {}, [&](float x) { return std::abs(x - pointer->x); });
  const auto point = static_cast<int>(nearest - places.begin());
  draw_readout(canvas, plot, *nearest, view.readout(point));
  return point;
}

// Of a plot for each agent.
Point grid_of_plots(int agents, float width) {
  const int rows = (agents - 1) / std::max(static_cast<int>(width / 290), 1) + 1;
  const int columns = (agents - 1) / rows + 1;
  return {static_cast<float>(columns), static_cast<float>(rows)};
}

}  // namespace

float sweep_curves_height(const Sweep& sweep, float width) {
  const int agents = sweep.base().agent_count();
  return sweep.is_by_agent() ? 44 + 180 * grid_of_plots(agents, width).y
                             : 300 + 9 * static_cast<float>(agents);
}

std::optional<int> draw_sweep_curves(Canvas& canvas, Rect area, const SweepView& view) {
  const Palette& palette = canvas.palette();
  if (!view.sweep.is_by_agent()) draw_legend(canvas, area, view);
  const std::string key = tr("Shading: 95% interval. Ring: its best.{}", view.cautions());
  canvas.paragraph(area.cut_bottom(canvas.paragraph_height(key, kSmall, area.width()), 1), key,
                   kSmall, palette.muted);
  canvas.text(area.cut_top(16, 6), view.caption(), kSmall, palette.muted);
  if (!view.sweep.is_by_agent()) return draw_plot(canvas, area, view);

  const Point grid = grid_of_plots(view.agents(), area.width());
  const Point size{area.width() / grid.x, area.height() / grid.y};
  std::optional<int> pointed;
  SweepView one = view;
  for (Rect row; one.first < view.agents(); ++one.first) {
    if (one.first % static_cast<int>(grid.x) == 0) row = area.cut_top(size.y);
    Rect cell = row.cut_left(size.x);
    Rect name = cell.cut_top(20, 6);
    canvas.swatch(name, one.first);
    canvas.text(name, view.labels[one.first], kStrong, palette.ink);
    one.end = one.first + 1;
    if (const auto point = draw_plot(canvas, cell, one)) pointed = point;
  }
  return pointed;
}

}  // namespace lslab
