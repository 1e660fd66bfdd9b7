#include "labs/episodic/pictures/state_pictures.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/axis.h"
#include "report/heat.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 4> kTitles{N_("Value: the highest Q"), N_("Policy"),
                                                  N_("Satisfied or searching"), N_("Active tiles")};

struct Plot {
  Rect area;
  Axis x;
  Axis y;

  [[nodiscard]] Point at(const Plane& plane, const State& state) const {
    return {x.clamped_pixel(state[plane.variables[0]]), y.clamped_pixel(state[plane.variables[1]])};
  }
  // From shares of the two ranges.
  [[nodiscard]] Rect part(Interval across, Interval up) const {
    const auto between = [](float from, float to, double share) {
      return std::lerp(from, to, static_cast<float>(share));
    };
    return {between(x.start, x.end, across.low), between(y.start, y.end, up.high),
            between(x.start, x.end, across.high), between(y.start, y.end, up.low)};
  }
};

// `color_of` gives none for a cell that stays blank.
template <class ColorOf>
void draw_cells(Canvas& canvas, const Plot& plot, std::span<const Opinion> cells,
                ColorOf color_of) {
  const auto extent = [](int i) {
    return Interval{1.0 * i / kStateMapSide, (i + 1.0) / kStateMapSide};
  };
  for (int i = 0; i < std::ssize(cells); ++i) {
    const std::optional<Color> color = cells[i].learned ? color_of(cells[i]) : std::nullopt;
    if (color)
      canvas.box(plot.part(extent(i % kStateMapSide), extent(i / kStateMapSide)), *color, 0);
  }
}

void key_entry(Canvas& canvas, Rect& row, Color color, std::string_view name) {
  canvas.box(Rect::around(row.cut_left(10, 4).centre(), 10, 10), color, 2);
  canvas.text(row.cut_left(canvas.width(name, kSmall), 10), name, kSmall, canvas.palette().muted);
}

void draw_values(Canvas& canvas, const Plot& plot, Rect key, std::span<const Opinion> cells) {
  // Round ends, so that the scale seldom moves.
  const auto [least, most] = std::ranges::minmax(cells, {}, &Opinion::value);
  const auto outwards = [](double x) {
    return x < 1 ? 0
                 : static_cast<double>(
                       next_round_number(static_cast<std::int64_t>(std::min(x, 1e12))));
  };
  const Axis scale{-std::max(outwards(-least.value), 1.0),
                   most.value > -least.value ? outwards(most.value) : 0};
  draw_cells(canvas, plot, cells,
             [&](const Opinion& cell) { return std::optional(heat(scale.pixel(cell.value))); });
  const std::string low = with_decimals(scale.low, 0);
  canvas.text(key.cut_left(canvas.width(low, kSmall), 5), low, kSmall, canvas.palette().muted);
  draw_heat_bar(canvas, key.cut_left(std::min(110.F, key.width() - 30), 5).inset(0, 4));
  canvas.text(key, with_decimals(scale.high, 0), kSmall, canvas.palette().muted);
}

void draw_policy(Canvas& canvas, const Plot& plot, Rect key, const StatePicture& picture) {
  const auto& looks = canvas.palette().looks;
  // In the order of ArrowKey.
  const std::array colors{looks[kIndigo].color.faded(0.85F), looks[kOrange].color,
                          looks[kSky].color, looks[kWine].color, looks[kGrey].color.faded(0.3F)};
  const auto color_of = [&](const TaskAction& action) {
    return colors.at(static_cast<std::size_t>(action.key));
  };
  const TaskActions actions = picture.inspector.actions();
  draw_cells(canvas, plot, picture.cells, [&](const Opinion& cell) {
    return cell.action ? std::optional(color_of(actions[*cell.action])) : std::nullopt;
  });
  for (const TaskAction& action : actions) key_entry(canvas, key, color_of(action), action.name);
}

void draw_moods(Canvas& canvas, const Plot& plot, Rect key, std::span<const Opinion> cells) {
  const Palette& palette = canvas.palette();
  if (!cells.front().satisfied) {
    canvas.paragraph(Rect::around(plot.area.centre(), plot.area.width() - 16, 36),
                     N_("This agent has no reference point."), kBody, palette.muted,
                     Align::kCentre);
    return;
  }
  const Color searching = palette.reference.faded(0.35F);
  draw_cells(canvas, plot, cells, [&](const Opinion& cell) {
    return std::optional(cell.satisfied == true ? palette.success : searching);
  });
  key_entry(canvas, key, palette.success, N_("Satisfied"));
  key_entry(canvas, key, searching, N_("Searching"));
}

void draw_tiles(Canvas& canvas, const Plot& plot, Rect key, const StatePicture& picture) {
  const Color color = canvas.palette().agents.at(picture.agent).color;
  const auto tiles = picture.inspector.active_tiles(picture.so_far.back().state);
  for (const TileExtent& tile : tiles) {
    const Rect rect = plot.part(tile[picture.plane.variables[0]], tile[picture.plane.variables[1]]);
    canvas.box(rect, color.faded(std::clamp(1.2F / static_cast<float>(tiles.size()), 0.01F, 0.3F)),
               0);
    canvas.frame(rect, {color.faded(0.55F)}, 0);
  }
  canvas.text(key, tr("Q is the sum of {}.", counted(std::ssize(tiles), "tile")), kSmall,
              canvas.palette().muted);
}

void draw_path(Canvas& canvas, const Plot& plot, const StatePicture& picture) {
  constexpr std::size_t kLongest = 60;
  const auto recent = picture.so_far.last(std::min(picture.so_far.size(), kLongest));
  for (std::size_t i = 1; i < recent.size(); ++i) {
    const Point from = plot.at(picture.plane, recent[i - 1].state);
    const Point to = plot.at(picture.plane, recent[i].state);
    const bool wraps = std::abs(to.x - from.x) > plot.area.width() / 2 ||
                       std::abs(to.y - from.y) > plot.area.height() / 2;
    const float age = static_cast<float>(recent.size() - i) / kLongest;
    if (!wraps) canvas.line(from, to, {canvas.palette().ink.faded(0.75F * (1 - age)), 1.25});
  }
  draw_map_ring(canvas, plot.at(picture.plane, recent.back().state));
}

void draw_hover(Canvas& canvas, Rect bounds, const Plot& plot, const StatePicture& picture,
                Point pointer) {
  const auto index = [](const Axis& axis, float pixel) {
    return std::min(
        static_cast<int>((pixel - axis.start) / (axis.end - axis.start) * kStateMapSide),
        kStateMapSide - 1);
  };
  const Opinion& cell =
      picture.cells[index(plot.y, pointer.y) * kStateMapSide + index(plot.x, pointer.x)];
  std::vector<ReadoutRow> rows{{tr("At {}, {}", with_decimals(plot.x.value(pointer.x), 2),
                                   with_decimals(plot.y.value(pointer.y), 2))}};
  if (cell.learned) {
    rows.push_back({N_("Highest Q"), with_decimals(cell.value, 2)});
    rows.push_back(
        {N_("Action"),
         std::string(cell.action ? picture.inspector.actions()[*cell.action].name : N_("a tie"))});
    if (cell.satisfied) rows.push_back({*cell.satisfied ? N_("Satisfied") : N_("Searching")});
  } else {
    rows.push_back({N_("Nothing learned yet")});
  }
  draw_rows_beside(canvas, bounds, pointer.x, rows);
}

}  // namespace

std::string_view title_of(StateMap map) { return kTitles.at(static_cast<std::size_t>(map)); }

void draw_state_map(Canvas& canvas, Rect area, StateMap map, const StatePicture& picture) {
  const Palette& palette = canvas.palette();
  const Rect bounds = area;
  const Variable& across = picture.inspector.variables()[picture.plane.variables[0]];
  const Variable& up = picture.inspector.variables()[picture.plane.variables[1]];
  canvas.text(area.cut_top(18), title_of(map), kStrong, palette.ink);
  const Rect key = area.cut_top(18, 2);
  canvas.text(area.cut_top(15, 3), up.title, kSmall, palette.muted);
  area.cut_left(up.high < 1 ? 38 : 28);
  canvas.text(area.cut_bottom(15), across.title, kSmall, palette.muted, Align::kCentre);
  area.cut_bottom(kAxisHeight - 3);
  const Plot plot{area,
                  {across.low, across.high, area.left, area.right},
                  {up.low, up.high, area.bottom, area.top}};
  canvas.box(area, palette.control.faded(0.6F), 0);
  draw_x_ticks(canvas, area, decimal_ticks(plot.x, 36));
  draw_y_ticks(canvas, area, decimal_ticks(plot.y, 26));

  if (map == StateMap::kValue) draw_values(canvas, plot, key, picture.cells);
  if (map == StateMap::kPolicy) draw_policy(canvas, plot, key, picture);
  if (map == StateMap::kMood) draw_moods(canvas, plot, key, picture.cells);
  if (map == StateMap::kTiles) draw_tiles(canvas, plot, key, picture);
  if (map == StateMap::kMood && !picture.cells.front().satisfied) return;
  draw_path(canvas, plot, picture);
  if (picture.pointer && area.contains(*picture.pointer))
    draw_hover(canvas, bounds, plot, picture, *picture.pointer);
}

}  // namespace lslab
