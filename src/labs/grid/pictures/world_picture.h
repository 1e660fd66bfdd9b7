// The grid world, and the small crosses that stand for a view or a feature.
#pragma once

#include <string>
#include <vector>

#include "core/language.h"
#include "labs/grid/engine/features.h"
#include "labs/grid/engine/grid_world.h"
#include "report/canvas.h"

namespace lslab {

constexpr std::array<std::string_view, kMoves> kMoveNames{N_("Up"), N_("Right"), N_("Down"),
                                                          N_("Left")};
constexpr std::array<std::string_view, 4> kThingNames{N_("empty"), N_("obstacle"), N_("food"),
                                                      N_("enemy")};

// "+0.5", "0", "−1"
std::string reward_text(Outcome outcome);
Color outcome_color(const Palette& palette, Outcome outcome);

void draw_thing(Canvas& canvas, Rect cell, Thing thing);

struct Movers {
  Place agent;
  std::vector<Place> enemies;
};

struct WorldPicture {
  const Movers* before = nullptr;  // a step ago
  float progress = 1;              // from there to now
  int next_move = 0;
  std::optional<Pattern> fired;  // its cells are picked out among the eight
  Color color;
};

struct WorldPlot {
  Rect area;  // inside the walls
  int size = 0;

  [[nodiscard]] Rect cell(Place place) const;
  [[nodiscard]] Place place_at(Point point) const;
};

// `square` holds the walls too.
WorldPlot draw_world(Canvas& canvas, Rect square, const GridWorld& world,
                     const WorldPicture& picture);

// The agent in the middle of its eight cells. Those that the pattern leaves open are faint.
void draw_pattern(Canvas& canvas, Rect square, Pattern pattern, Color agent);

}  // namespace lslab
