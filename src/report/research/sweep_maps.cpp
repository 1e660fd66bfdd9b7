#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/heat.h"
#include "report/research/sweep_view.h"

namespace lslab {
namespace {

constexpr float kLeastWidth = 255;
constexpr float kAroundMap = 84;  // the titles and ticks above and below
constexpr float kKeyHeight = 76;

int columns_for(int agents, float width) {
  const int fitting = std::clamp(static_cast<int>(width / kLeastWidth), 1, agents);
  const int rows = (agents + fitting - 1) / fitting;
  return (agents + rows - 1) / rows;
}

// Values are in the order given, each in a cell of the same size.
struct Grid {
  Rect plot;
  int across;
  int up;

  [[nodiscard]] Rect cell(int point) const {
    const auto x = [&](int i) {
      return std::lerp(plot.left, plot.right, static_cast<float>(i) / static_cast<float>(across));
    };
    const auto y = [&](int i) {
      return std::lerp(plot.bottom, plot.top, static_cast<float>(i) / static_cast<float>(up));
    };
    return {x(point / up), y(point % up + 1), x(point / up + 1), y(point % up)};
  }
};

void draw_ticks(Canvas& canvas, const Grid& grid, const Sweep& sweep) {
  float widest = 0;
  for (const Value& value : sweep.axes()[0].values)
    widest = std::max(widest, canvas.width(to_text(value), kSmall) + 3);
  const int stride = 1 + static_cast<int>(widest / std::max(grid.cell(0).width(), 0.01F));
  Ticks across;
  for (int i = 0; i < grid.across; i += stride)
    across.push_back({grid.cell(i * grid.up).centre().x, to_text(sweep.axes()[0].values[i])});
  Ticks up;
  for (int i = 0; i < grid.up; ++i)
    add_if_clear(up, {grid.cell(i).centre().y, to_text(sweep.axes()[1].values[i])}, 15);
  draw_x_ticks(canvas, grid.plot, across);
  draw_y_ticks(canvas, grid.plot, up);
}

void draw_cells(Canvas& canvas, const Grid& grid, const SweepView& view, int agent,
                const Axis& brightness) {
  constexpr Font kFont{10.5};
  const auto best = view.best(agent);
  for (int point = 0; point < view.sweep.size(); ++point) {
    const Estimate* estimate = view.estimate(point, agent);
    const Rect cell = grid.cell(point);
    if (estimate == nullptr) continue;
    const float share = brightness.pixel(estimate->mean);
    canvas.box(cell, heat(share), 0);
    const Color ink = share > 0.6F ? Color{kBehindWords.rgb} : kOnMap;
    const bool marked = std::min(cell.width(), cell.height()) > 7 &&
                        draw_caution(canvas, cell.centre(), view.standings[point][agent], ink);
    if (!marked && cell.height() > 13 && cell.width() > 20) {
      const bool roomy = cell.width() > 44 || std::abs(estimate->mean) < 10;
      const std::string text =
          with_decimals(estimate->mean, roomy ? view.lab().measures.front().decimals : 0);
      if (canvas.width(text, kFont) < cell.width() - 1)
        canvas.text(cell, text, kFont, ink, Align::kCentre);
    }
  }
  if (best) canvas.frame(grid.cell(*best), {canvas.palette().warning, 2.5}, 0);
}

void draw_key(Canvas& canvas, Rect area, const SweepView& view) {
  const Palette& palette = canvas.palette();
  canvas.paragraph(area.cut_bottom(32), tr("Bright is better. Frame: its best.{}", view.cautions()),
                   kSmall, palette.muted);
  canvas.text(area.cut_top(15, 2), view.caption(), kSmall, palette.muted);
  const Rect bar = area.cut_left(std::min(area.width() - 20, 320.F)).cut_top(8);
  draw_heat_bar(canvas, bar);
  const Axis axis = view.lab().lower_is_better ? view.value_axis(bar.right, bar.left)
                                               : view.value_axis(bar.left, bar.right);
  Ticks ticks;
  for (const double end : {axis.low, axis.high})
    ticks.push_back({axis.pixel(end), with_decimals(end, view.lab().measures.front().decimals)});
  for (Tick& tick : axis.logarithmic ? whole_ticks(axis, 36) : decimal_ticks(axis, 50))
    add_if_clear(ticks, std::move(tick), 46);
  for (const auto& [x, label] : ticks)
    canvas.label({std::max(x, bar.left + canvas.width(label, kSmall) / 2), bar.bottom + 9}, label,
                 kSmall, palette.muted, Align::kCentre);
}

}  // namespace

float sweep_maps_height(int agents, float width) {
  const int columns = columns_for(agents, width);
  const int rows = (agents + columns - 1) / columns;
  const float side = std::min(width / static_cast<float>(columns) - kTickLabelWidth, 340.F);
  return static_cast<float>(rows) * (0.85F * side + kAroundMap) + kKeyHeight;
}

std::optional<int> draw_sweep_maps(Canvas& canvas, Rect area, const SweepView& view) {
  const Palette& palette = canvas.palette();
  const Rect bounds = area;
  const int columns = columns_for(view.agents(), area.width());
  const int rows = (view.agents() + columns - 1) / columns;
  const float width = area.width() / static_cast<float>(columns);
  const float height =
      std::min((area.height() - kKeyHeight) / static_cast<float>(rows), 1.15F * width + kAroundMap);
  const Axis brightness =
      view.lab().lower_is_better ? view.value_axis(1, 0) : view.value_axis(0, 1);

  std::optional<int> hovered;
  Rect hovered_cell;
  Rect row;
  for (int agent = 0; agent < view.agents(); ++agent) {
    if (agent % columns == 0) row = area.cut_top(height);
    Rect part = row.cut_left(width);
    part.cut_right(12);
    Rect title = part.cut_top(20);
    canvas.swatch(title, agent);
    canvas.text(title, view.labels[agent], kStrong, palette.ink);
    canvas.text(part.cut_top(16, 3), view.sweep.axes()[1].title(), kSmall, palette.muted);
    part.cut_left(kTickLabelWidth - 8);
    part.cut_bottom(8);
    canvas.text(part.cut_bottom(14), view.sweep.axes()[0].title(), kSmall, palette.muted,
                Align::kCentre);
    part.cut_bottom(kAxisHeight);
    const Grid grid{part, view.sweep.axes()[0].size(), view.sweep.inner_size()};
    draw_ticks(canvas, grid, view.sweep);
    canvas.box(part, palette.control, 0);
    draw_cells(canvas, grid, view, agent, brightness);
    const auto pointer = view.chart.pointer;
    for (int point = 0; pointer && part.contains(*pointer) && point < view.sweep.size(); ++point) {
      if (grid.cell(point).contains(*pointer)) hovered = point, hovered_cell = grid.cell(point);
    }
  }
  draw_key(canvas, area.cut_top(kKeyHeight), view);
  if (hovered) {
    canvas.frame(hovered_cell, {palette.ink, 2}, 0);
    const float top = std::min(hovered_cell.bottom + 6,
                               bounds.bottom - 16 * static_cast<float>(view.agents() + 2));
    draw_rows_beside(canvas, {bounds.left, top, bounds.right, bounds.bottom},
                     hovered_cell.centre().x, view.readout(*hovered));
  }
  return hovered;
}

}  // namespace lslab
