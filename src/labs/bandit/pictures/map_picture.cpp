#include "labs/bandit/pictures/map_picture.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/heat.h"
#include "report/tables.h"

namespace lslab {
namespace {

// Fixed, so that maps can be compared as the reference or the agent changes. Colour goes by the
// square root of the distance from `dark`, which shows faint structure too.
struct Scale {
  std::string_view name;
  double dark;
  double bright;
  std::array<std::string_view, 3> labels;
};
constexpr std::array<Scale, kBanditMeasures> kScales{
    {{N_("Regret"), 0, 20, {"0", "5", "20+"}},
     {N_("Best arm"), 1, 0.4, {"100%", "85%", N_("40% or less")}},
     {N_("Switches"), 0, 0.8, {"0%", "20%", "80%+"}}}};

void draw_cells(Canvas& canvas, const MapPlot& plot, const MapGrid& grid, int measure) {
  const Scale& scale = kScales.at(measure);
  const float size = plot.area.width() / kMapSide;
  const auto edge = [&](int index) { return size * static_cast<float>(index); };
  for (const MapCell cell : map_order()) {
    const auto values = grid.near(cell);
    if (!values) continue;
    canvas.box({plot.area.left + edge(cell.x), plot.area.bottom - edge(cell.y + 1),
                plot.area.left + edge(cell.x + 1), plot.area.bottom - edge(cell.y)},
               heat(std::sqrt((values->at(measure) - scale.dark) / (scale.bright - scale.dark))),
               0);
  }
}

Point draw_regions(Canvas& canvas, const MapPlot& plot, double reference) {
  const Rect area = plot.area;
  const Point cross{plot.x.clamped_pixel(reference), plot.y.clamped_pixel(reference)};
  canvas.line({cross.x, area.top}, {cross.x, area.bottom}, {kOnMap, 1.5});
  canvas.line({area.left, cross.y}, {area.right, cross.y}, {kOnMap, 1.5});
  const auto name = [&](Rect region, std::string_view text, float height) {
    const float width = canvas.width(text, kSmall) + 10;
    if (region.width() < width + 2 || region.height() < 24) return;
    const float y = std::lerp(region.top + 12, region.bottom - 12, height);
    const Rect pill = Rect::around({region.centre().x, y}, width, 17);
    canvas.box(pill, kBehindWords, 8);
    canvas.text(pill, text, kSmall, kOnMap, Align::kCentre);
  };
  name({area.left, cross.y, cross.x, area.bottom}, N_("Barren"), 1);
  name({cross.x, area.top, area.right, cross.y}, N_("Fertile"), 0);
  name({area.left, area.top, cross.x, cross.y}, N_("Straddling"), 0);
  name({cross.x, cross.y, area.right, area.bottom}, N_("Straddling"), 1);
  return cross;
}

void draw_scale(Canvas& canvas, Rect area, const Scale& scale) {
  const Palette& palette = canvas.palette();
  canvas.text(area.cut_top(16, 10), scale.name, {11.5, true}, palette.ink);
  area = area.cut_top(std::min(area.height(), 150.F));
  draw_heat_bar(canvas, area.cut_left(12, 5));
  for (int i = 0; i < 3; ++i) {
    const float y = std::lerp(area.bottom, area.top, 0.5F * static_cast<float>(i));
    canvas.paragraph({area.left, y - 8, area.right, y}, scale.labels.at(i), kSmall, palette.muted);
  }
}

void draw_hover(Canvas& canvas, Rect bounds, const MapPlot& plot, const MapGrid& grid,
                Point pointer) {
  const MapCell cell = plot.cell_at(pointer);
  const Point centre{plot.x.pixel(MapCell::odds(cell.x)), plot.y.pixel(MapCell::odds(cell.y))};
  const float size = plot.area.width() / kMapSide + 3;
  canvas.frame(Rect::around(centre, size, size), {kOnMap, 1.5}, 0);
  const auto& values = grid.at(cell);
  if (!values) return;
  draw_rows_beside(canvas, bounds, centre.x,
                   {{tr("Odds {} and {}", MapCell::odds(cell.x), MapCell::odds(cell.y))},
                    {std::string(kScales[kRegret].name), with_decimals(values->at(kRegret), 1)},
                    {std::string(kScales[kBestArm].name), percent(values->at(kBestArm))},
                    {std::string(kScales[kSwitchRate].name), percent(values->at(kSwitchRate))}});
}

}  // namespace

std::optional<MapValues> MapGrid::near(MapCell cell) const {
  for (int stride = 1; stride <= kCoarsestStride; stride *= 2) {
    const auto nearest = [&](int index) { return (index + stride / 2) / stride * stride; };
    if (const auto& values = at({nearest(cell.x), nearest(cell.y)})) return values;
  }
  return std::nullopt;
}

MapCell MapPlot::cell_at(Point point) const {
  const auto index = [](double odds) {
    return static_cast<int>(std::lround(odds * (kMapSide - 1)));
  };
  return {index(x.value(point.x)), index(y.value(point.y))};
}

MapPlot draw_map(Canvas& canvas, Rect area, const MapGrid& grid, const MapPicture& picture) {
  constexpr float kLeft = 28;
  constexpr float kScaleWidth = 88;
  constexpr float kAboveAndBelow = 18 + 20;
  const Palette& palette = canvas.palette();
  const Rect bounds = area;
  const float side =
      std::floor(std::min(area.width() - kLeft - kScaleWidth, area.height() - kAboveAndBelow));
  area = Rect::around(area.centre(), side + kLeft + kScaleWidth, side + kAboveAndBelow);
  const Rect top = area.cut_top(15, 3);
  canvas.text(top, N_("Odds of arm 2"), kSmall, palette.muted);
  if (!picture.reference)
    canvas.text(top, N_("No fixed R, so no regions"), kSmall, palette.muted, Align::kRight);
  area.cut_left(kLeft);
  Rect foot = area.cut_bottom(20);
  draw_scale(canvas, area.cut_right(kScaleWidth - 12, 12), kScales.at(picture.measure));
  canvas.text(foot.cut_bottom(16).cut_right(kScaleWidth - 14), N_("Odds of arm 1"), kSmall,
              palette.muted);

  const Rect centres = area.inset(side / kMapSide / 2, side / kMapSide / 2);
  MapPlot plot{area, {0, 1, centres.left, centres.right}, {0, 1, centres.bottom, centres.top}};
  draw_x_ticks(canvas, area, decimal_ticks(plot.x, 34));
  draw_y_ticks(canvas, area, decimal_ticks(plot.y, 34));
  draw_cells(canvas, plot, grid, picture.measure);
  if (picture.reference) {
    const Point cross = draw_regions(canvas, plot, *picture.reference);
    if (picture.movable_reference) plot.knob = cross;
  }
  if (picture.odds) {
    draw_map_ring(canvas, {plot.x.pixel(picture.odds->at(0)), plot.y.pixel(picture.odds->at(1))});
  }
  if (plot.knob) {
    canvas.disc(*plot.knob, 11, kOnMap);
    canvas.disc(*plot.knob, 9.5, palette.reference);
    canvas.label(*plot.knob, "R", {12, true}, palette.panel, Align::kCentre);
  }
  if (picture.pointer && area.contains(*picture.pointer))
    draw_hover(canvas, bounds, plot, grid, *picture.pointer);
  return plot;
}

}  // namespace lslab
