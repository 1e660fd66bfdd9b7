#include "labs/episodic/maze/pictures/maze_picture.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/pictures/side_by_side.h"

namespace lslab {
namespace {

// The least sides of a cell, in pixels, that have room for these.
constexpr float kSideForArrows = 8;
constexpr float kSideForMoves = 12;
constexpr float kSideForWords = 28;

constexpr std::array<Point, kMazeMoves.size()> kWays{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Point turned(Point way) { return {-way.y, way.x}; }

constexpr Color kGold{0xf5b93a};
constexpr Color kOnGold{0x1a2130};

// Darker where it is thin on white.
Color path_color(const Palette& palette) { return palette.looks.at(kOrange).color; }

Color mood_color(const Palette& palette, const CellKnowledge& known) {
  if (!known.reasons.aim) return palette.muted;
  return known.satisfied() ? palette.success : palette.reference;
}

// The quarter of a cell that stands for a move.
std::array<Point, 3> quarter(Rect cell, int action) {
  const Point out = kWays.at(action) * (cell.width() / 2);
  return {cell.centre(), cell.centre() + out + turned(out), cell.centre() + out - turned(out)};
}

void draw_arrow(Canvas& canvas, Point from, Point to, float head, Color color) {
  const Point way = (to - from) * (head / std::hypot(to.x - from.x, to.y - from.y));
  if (head >= 4) canvas.line(from, to - way, {color, std::max(1.F, 0.27F * head)});
  canvas.triangle(to, to - way + turned(way) * 0.62F, to - way - turned(way) * 0.62F, color);
}

// One bold arrow, or a small one for each of the moves that tie.
void draw_likeliest(Canvas& canvas, Rect cell, const PerAction<double>& chances) {
  const double most = std::ranges::max(chances);
  const auto tied = std::ranges::count(chances, most);
  const float side = cell.width();
  const Color ink = canvas.palette().ink;
  if (tied == chances.size() || (tied > 1 && side < 1.5F * kSideForMoves)) return;
  for (int action = 0; action < chances.size(); ++action) {
    if (chances[action] != most) continue;
    const Point way = kWays.at(action) * side;
    if (tied == 1) {
      draw_arrow(canvas, cell.centre() - way * 0.2F, cell.centre() + way * 0.26F,
                 std::max(0.23F * side, 3.5F), ink);
    } else {
      draw_arrow(canvas, cell.centre(), cell.centre() + way * 0.3F, 0.13F * side, ink.faded(0.6F));
    }
  }
}

// From 0 to 1, and a half where there is no spread.
float share_of(double x, Interval range) {
  const double share = (x - range.low) / (range.high - range.low);
  return share >= 0 && share <= 1 ? static_cast<float>(share) : 0.5F;
}

// A move's shade is stronger the more of its cell's moves it beats, and a cell the higher its best
// Q. On one scale for all, a cell's moves would look alike, and a fall would flatten the rest.
void draw_shades(Canvas& canvas, Rect cell, const PerAction<double>& values, float level,
                 Color hue) {
  const float depth = 0.3F + 0.32F * level;
  if (cell.width() < kSideForMoves) return canvas.box(cell, hue.faded(0.8F * depth), 0);
  constexpr std::array kByRank{0.3F, 0.42F, 0.6F, 1.F};
  for (int action = 0; action < values.size(); ++action) {
    const auto [a, b, c] = quarter(cell, action);
    const auto beaten = std::ranges::count_if(values, [&](double x) { return x < values[action]; });
    canvas.triangle(a, b, c, hue.faded(depth * kByRank.at(beaten)));
  }
}

void draw_values(Canvas& canvas, const MazePlot& plot, const Maze& maze,
                 const Knowledge& knowledge) {
  const auto is_known = [&](int cell) {
    return is_floor(maze[cell]) && knowledge.cells[cell].visits() > 0;
  };
  const auto best_q = [&](int cell) { return std::ranges::max(knowledge.cells[cell].reasons.q); };
  Interval range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
  for (int cell = 0; cell < maze.size(); ++cell) {
    if (is_known(cell))
      range = {std::min(range.low, best_q(cell)), std::max(range.high, best_q(cell))};
  }
  for (int cell = 0; cell < maze.size(); ++cell) {
    if (!is_known(cell)) continue;
    const CellKnowledge& known = knowledge.cells[cell];
    draw_shades(canvas, plot.cell(cell), known.values(), share_of(best_q(cell), range),
                mood_color(canvas.palette(), known));
  }
}

// A border, so that the mood does not rest on colour alone.
void draw_satisfied_border(Canvas& canvas, const MazePlot& plot, const Maze& maze,
                           const Knowledge& knowledge) {
  const auto is_inside = [&](int cell) {
    return is_floor(maze[cell]) && knowledge.cells[cell].satisfied();
  };
  const Stroke stroke{canvas.palette().success, plot.side < kSideForWords ? 1.5F : 2.5F};
  for (int cell = 0; cell < maze.size(); ++cell) {
    if (!is_inside(cell)) continue;
    for (int action = 0; action < std::ssize(kWays); ++action) {
      const int beyond = maze.beside(cell, action);
      if (beyond != cell && is_inside(beyond)) continue;
      const auto corners = quarter(plot.cell(cell), action);
      canvas.line(corners[1], corners[2], stroke);
    }
  }
}

void draw_visits(Canvas& canvas, const MazePlot& plot, const Maze& maze, const Knowledge& knowledge,
                 Color color) {
  const double most =
      std::ranges::max_element(knowledge.cells, {}, &CellKnowledge::visits)->visits();
  for (int cell = 0; cell < maze.size(); ++cell) {
    const int visits = knowledge.cells[cell].visits();
    if (visits == 0 || !is_floor(maze[cell])) continue;
    canvas.box(plot.cell(cell),
               color.faded(0.06F + 0.54F * static_cast<float>(std::sqrt(visits / most))), 0);
    if (plot.side < 0.8F * kSideForWords) continue;
    canvas.label(plot.cell(cell).centre(),
                 visits < 1000 ? with_commas(visits) : with_commas(visits / 1000) + "k", {11},
                 canvas.palette().ink, Align::kCentre);
  }
}

void draw_cell_itself(Canvas& canvas, Rect cell, char letter) {
  const Palette& palette = canvas.palette();
  const float side = cell.width();
  const auto write = [&](std::string_view word, std::string_view brief, Color color) {
    if (side < kSideForMoves) return;
    const bool fits = side >= kSideForWords && canvas.width(word, {10.5, true}) < side;
    canvas.label(cell.centre(), fits ? word : brief,
                 {fits ? 10.5F : std::min(std::round(0.6F * side), 16.F), true}, color,
                 Align::kCentre);
  };
  if (letter == kWall) {
    canvas.box(cell, palette.muted, 0);
  } else if (letter == kCliff) {
    canvas.box(cell, palette.warning.faded(side < kSideForMoves ? 0.7F : 0.22F), 0);
    write("−100", "×", palette.warning);
  } else if (letter == kGoal) {
    canvas.box(cell, kGold, 0.12F * side);
    write(N_("Goal"), "G", kOnGold);
  } else if (is_treasure(letter)) {
    canvas.disc(cell.centre(), 0.46F * side, kGold);
    write(std::string{'+', letter}, {&letter, 1}, kOnGold);
  } else if (letter == kStart) {
    canvas.frame(cell.inset(1, 1), {palette.ink, 1.25}, 0.12F * side);
    if (side >= 0.7F * kSideForWords)
      canvas.label({cell.left + 3, cell.top + 7}, "S", {10.5, true}, palette.ink);
  }
}

void draw_grid(Canvas& canvas, const MazePlot& plot) {
  const Rect& area = plot.area;
  const Color rule = canvas.palette().rule;
  for (int column = 1; plot.side >= kSideForArrows && column < plot.columns; ++column) {
    const float x = plot.cell(column).left;
    canvas.box({x, area.top, x + 1, area.bottom}, rule, 0);
  }
  for (int row = 1; plot.side >= kSideForArrows && row < plot.rows; ++row) {
    const float y = plot.cell(row * plot.columns).top;
    canvas.box({area.left, y, area.right, y + 1}, rule, 0);
  }
  canvas.frame(area.inset(-1, -1), {canvas.palette().muted}, 0);
}

void draw_wind(Canvas& canvas, const MazePlot& plot, const Maze& maze) {
  const Color color = canvas.palette().muted;
  for (int column = 0; column < plot.columns; ++column) {
    if (maze.wind(column) == 0) continue;
    Point foot{plot.cell(column).centre().x, plot.area.bottom + kWindRow - 1};
    if (plot.side >= 1.5F * kSideForMoves) {
      canvas.label(foot + Point{1, -5}, with_commas(maze.wind(column)), {10.5, true}, color);
      foot.x -= 4;
    }
    draw_arrow(canvas, foot, foot - Point{0, 10}, std::min(5.F, 0.6F * plot.side), color);
  }
}

void draw_best_path(Canvas& canvas, const MazePlot& plot, std::span<const int> path) {
  // Off the cells' centres, where the arrows are. It is dotted by hand: dashes are measured along
  // x.
  const Point aside = Point{1, 1} * (0.33F * plot.side);
  const int dots = std::clamp(static_cast<int>(plot.side / 6), 1, 7);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point from = plot.cell(path[i - 1]).centre() + aside;
    const Point way = plot.cell(path[i]).centre() + aside - from;
    for (int dot = 0; dot < dots; ++dot) {
      canvas.disc(from + way * (static_cast<float>(dot) / static_cast<float>(dots)),
                  plot.side < kSideForWords ? 1.1F : 1.7F, path_color(canvas.palette()));
    }
  }
}

void draw_trace(Canvas& canvas, Point at, float radius, Color color) {
  canvas.disc(at, radius, color);
  canvas.disc(at, 0.5F * radius, canvas.palette().panel.faded(color.alpha));
}

void draw_traces(Canvas& canvas, const MazePlot& plot, std::span<const Trace> traces, Color color) {
  for (const auto& [cell, action, strength] : traces) {
    draw_trace(canvas, plot.cell(cell).centre() + kWays.at(action) * (0.38F * plot.side),
               0.13F * plot.side, color.faded(strength));
  }
}

// The way that the walker has come, fading behind it. Returns where it is.
Point draw_trail(Canvas& canvas, const MazePlot& plot, const Maze& maze,
                 const MazePicture& picture) {
  constexpr int kTrailSteps = 40;
  constexpr int kLongestPath = 400;
  const int last = static_cast<int>(picture.frames.size()) - 1;
  const int now = std::min(static_cast<int>(picture.step), last);
  const auto place = [&](int step, float part) {
    const int cell = std::min(maze.cell_of(picture.frames[step].state), maze.size() - 1);
    const int landing = maze.move(cell, picture.frames[step].action).landing;
    const Point from = plot.cell(cell).centre();
    if (landing != cell) return from + (plot.cell(landing).centre() - from) * part;
    return from +
           kWays.at(picture.frames[step].action) * (plot.side * part * (1 - part));  // a bump
  };
  const float width = std::max(1.5F, 0.16F * plot.side);
  const int end = picture.whole_path ? std::min(last, kLongestPath) : now;
  for (int step = picture.whole_path ? 0 : std::max(now - kTrailSteps, 0); step < end; ++step) {
    const float age =
        picture.whole_path ? 0.2F : static_cast<float>(now - step) / (kTrailSteps + 1);
    canvas.line(place(step, 0), place(step, 1), {picture.color.faded(0.55F * (1 - age)), width});
  }
  const Point at = place(now, now < last ? static_cast<float>(picture.step - now) : 0);
  if (!picture.whole_path) canvas.line(place(now, 0), at, {picture.color.faded(0.55F), width});
  return at;
}

void draw_walker(Canvas& canvas, Point at, float side, const MazePicture& picture) {
  const float radius = std::max(3.F, 0.27F * side);
  canvas.disc(at, radius + 1.5F, canvas.palette().panel);
  canvas.disc(at, radius, picture.color);
  const auto now = static_cast<std::size_t>(picture.step);
  if (picture.knowledge == nullptr || now + 1 >= picture.frames.size() || radius < 5) return;
  const Point way = kWays.at(picture.frames[now].action) * (0.7F * radius);
  draw_arrow(canvas, at - way * 0.8F, at + way, 0.75F * radius, canvas.palette().panel);
}

float side_in(Rect room, const Maze& maze) {
  constexpr float kLargestSide = 64;
  const float side =
      std::min(room.width() / static_cast<float>(maze.columns()),
               (room.height() - (maze.windy() ? kWindRow : 0)) / static_cast<float>(maze.rows()));
  return side >= 4 ? std::min(std::floor(side), kLargestSide) : std::max(side, 0.5F);
}

std::vector<Rect> rooms_for(Rect area, const Maze& maze, int count, int large) {
  constexpr float kAmpleSide = 26;
  constexpr float kMargin = 14;
  const Point shape{static_cast<float>(maze.columns()), static_cast<float>(maze.rows())};
  const float captions = kMazeCaptions + (maze.windy() ? kWindRow : 0);
  const auto side = [&](Rect tile) {
    return std::min((tile.width() - kMargin) / shape.x, (tile.height() - captions) / shape.y);
  };
  std::vector<Rect> equal = side_by_side(area, count, shape, captions);
  if (count == 1 || side(equal[0]) >= kAmpleSide) return equal;

  const float whole = side(area);
  const Rect own =
      area.width() > 560
          ? area.cut_left(std::min(whole * shape.x + 2 * kMargin, 0.55F * area.width()))
          : area.cut_top(std::min(whole * shape.y + captions, 0.7F * area.height()));
  if (side(own) < 1.25F * side(equal[0])) return equal;
  std::vector<Rect> tiles = side_by_side(area, count - 1, shape, captions);
  tiles.insert(tiles.begin() + large, own);
  return tiles;
}

}  // namespace

MazePlot::MazePlot(Rect room, const Maze& maze)
    : columns(maze.columns()), rows(maze.rows()), side(side_in(room, maze)) {
  const Point size = Point{static_cast<float>(columns), static_cast<float>(rows)} * side;
  const Point corner = room.centre() - Point{size.x, size.y + (maze.windy() ? kWindRow : 0)} * 0.5F;
  area = {std::round(corner.x), std::round(corner.y), std::round(corner.x) + size.x,
          std::round(corner.y) + size.y};
}

Rect MazePlot::cell(int index) const {
  const auto [row, column] = std::div(index, columns);
  // Neighbours must round their common edge alike.
  const auto along = [&](int cells) { return side * static_cast<float>(cells); };
  return {area.left + along(column), area.top + along(row), area.left + along(column + 1),
          area.top + along(row + 1)};
}

int MazePlot::cell_at(Point point) const {
  const auto along = [&](float distance, int count) {
    return static_cast<int>(std::clamp(distance / side, 0.F, static_cast<float>(count - 1)));
  };
  return along(point.y - area.top, rows) * columns + along(point.x - area.left, columns);
}

std::vector<MazeTile> maze_tiles(Rect area, const Maze& maze, int count, int large) {
  constexpr float kLeastWidth = 190;  // for the words
  const std::vector<Rect> rooms = rooms_for(area, maze, count, large);
  std::vector<MazeTile> tiles;
  for (Rect room : rooms) {
    const bool small =
        room.width() * room.height() < 0.9F * rooms[large].width() * rooms[large].height();
    const MazePlot plot(room.inset(7, kMazeCaptions / 2), maze);
    room.top = std::max(room.top, plot.area.top - 25);
    room.bottom = std::min(room.bottom, plot.area.bottom + (maze.windy() ? kWindRow : 0) + 22);
    const float spare = room.width() - std::max(plot.area.width() + 20, kLeastWidth);
    tiles.push_back({room.inset(std::max(spare / 2, 0.F) + 1, 0), plot, small});
  }
  return tiles;
}

void draw_maze(Canvas& canvas, const MazePlot& plot, const Maze& maze, const MazePicture& picture) {
  const Knowledge* const knowledge = picture.knowledge;
  const bool knows = knowledge != nullptr && std::ssize(knowledge->cells) == maze.size();
  const bool with_values = knows && picture.layer == MazeLayer::kValues;
  draw_grid(canvas, plot);
  draw_wind(canvas, plot, maze);
  if (with_values) draw_values(canvas, plot, maze, *knowledge);
  if (knows && !with_values) draw_visits(canvas, plot, maze, *knowledge, picture.color);
  if (with_values && plot.side >= kSideForArrows)
    draw_satisfied_border(canvas, plot, maze, *knowledge);
  draw_best_path(canvas, plot, picture.best_path);
  const Point walker = picture.frames.empty() ? Point{} : draw_trail(canvas, plot, maze, picture);
  for (int cell = 0; cell < maze.size(); ++cell) {
    if (maze[cell] != kOpen) draw_cell_itself(canvas, plot.cell(cell), maze[cell]);
  }
  if (picture.frames.empty()) return;
  for (int cell = 0; with_values && plot.side >= kSideForArrows && cell < maze.size(); ++cell) {
    const CellKnowledge& known = knowledge->cells[cell];
    if (is_floor(maze[cell]) && known.visits() > 0)
      draw_likeliest(canvas, plot.cell(cell), known.reasons.probabilities);
  }
  if (with_values && plot.side >= kSideForMoves)
    draw_traces(canvas, plot, knowledge->traces, picture.color);
  draw_walker(canvas, walker, plot.side, picture);
}

void draw_maze_key(Canvas& canvas, Rect& area, const MazeKey& key) {
  constexpr float kRowHeight = 18;
  const Palette& palette = canvas.palette();
  Rect row = area.cut_top(kRowHeight);
  // Returns the place for its mark.
  const auto name = [&](std::string_view text) {
    const float width = canvas.width(text, kSmall);
    if (row.width() < width + 19) row = area.cut_top(kRowHeight);
    const Rect mark = Rect::around(row.cut_left(14, 5).centre(), 14, 14);
    canvas.text(row.cut_left(std::min(width, row.width()), 12), text, kSmall, palette.muted);
    return mark;
  };
  if (key.layer == MazeLayer::kVisits) {
    canvas.box(name(N_("How often it has moved from each cell")), palette.muted.faded(0.5F), 0);
  } else {
    if (key.has_aims) {
      const Rect mark = name(N_("Satisfied: good enough"));
      canvas.box(mark, palette.success.faded(0.45F), 0);
      canvas.frame(mark, {palette.success, 1.5}, 0);
      canvas.box(name(N_("Searching: short of its aim")), palette.reference.faded(0.4F), 0);
    }
    if (key.has_aims && key.lacks_aims)
      canvas.box(name(N_("No aim")), palette.muted.faded(0.3F), 0);
    draw_shades(canvas, name(N_("Stronger: a better move")), PerAction<double>(4, {0, 3, 1, 0}),
                1.5F, palette.muted);
    const Point arrow = name(N_("Likeliest move")).centre();
    draw_arrow(canvas, arrow - Point{6, 0}, arrow + Point{7, 0}, 7, palette.ink);
    draw_trace(canvas, name(N_("Trace: just learned")).centre(), 5, palette.muted);
  }
  if (key.best_steps == 0) return;
  const Point dots = name(tr("Best path: {}", counted(key.best_steps, "step"))).centre();
  for (const float x : {-5.F, 0.F, 5.F}) canvas.disc(dots + Point{x, 0}, 1.7F, path_color(palette));
}

}  // namespace lslab
