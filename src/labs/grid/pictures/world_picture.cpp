#include "labs/grid/pictures/world_picture.h"

#include <algorithm>
#include <cmath>

namespace lslab {
namespace {

Point direction(int move) {
  const Place step = sensed_place({}, move);
  return {static_cast<float>(step.x), static_cast<float>(step.y)};
}

// Something that has gone further than a cell was put down there, and does not slide.
Rect sliding_cell(const WorldPlot& plot, Place from, Place to, float progress) {
  const Rect end = plot.cell(to);
  if (std::abs(from.x - to.x) + std::abs(from.y - to.y) != 1) return end;
  const Point start = plot.cell(from).centre();
  return Rect::around(start + (end.centre() - start) * progress, end.width(), end.height());
}

void draw_senses(Canvas& canvas, const WorldPlot& plot, Place agent, const WorldPicture& picture) {
  const Color color = canvas.palette().reference;
  for (int attribute = 0; attribute < kSenses; ++attribute) {
    const Rect cell = plot.cell(sensed_place(agent, attribute)).inset(0.5, 0.5);
    const bool asked = picture.fired && sense(picture.fired->mask, attribute) != 0;
    canvas.box(cell, color.faded(0.14F), 2);
    canvas.frame(cell, {color.faded(asked ? 1 : 0.55F), asked ? 3.F : 1.F}, 2);
  }
}

void draw_agent(Canvas& canvas, Rect cell, const WorldPicture& picture) {
  const float size = cell.width();
  canvas.disc(cell.centre(), 0.45F * size, picture.color);
  canvas.mark(cell.centre() + direction(picture.next_move) * (-0.02F * size),
              direction(picture.next_move), 0.19F * size, canvas.palette().panel);
}

}  // namespace

std::string reward_text(Outcome outcome) {
  return std::array{"+1", "+0.5", "0", "−0.5", "−1"}.at(outcome);
}

Color outcome_color(const Palette& palette, Outcome outcome) {
  if (outcome == kNothing) return palette.muted;
  return outcome < kNothing ? palette.success : palette.warning;
}

void draw_thing(Canvas& canvas, Rect cell, Thing thing) {
  const Palette& palette = canvas.palette();
  const float size = cell.width();
  const bool tiny = size < 9;  // then each fills its cell
  const Point centre = cell.centre();
  if (thing == kObstacle) {
    canvas.box(cell.inset(0.07F * size, 0.07F * size), palette.muted, tiny ? 0 : 0.12F * size);
  } else if (thing == kFood) {
    canvas.disc(centre, (tiny ? 0.55F : 0.26F) * size, palette.success);
  } else if (thing == kEnemy) {
    const float half = (tiny ? 0.6F : 0.4F) * size;
    canvas.triangle(centre + Point{0, -half}, centre + Point{half, 0.85F * half},
                    centre + Point{-half, 0.85F * half}, palette.looks[kVermilion].color);
  }
}

Rect WorldPlot::cell(Place place) const {
  const float side = area.width() / static_cast<float>(size);
  const Point corner{area.left + side * static_cast<float>(place.x),
                     area.top + side * static_cast<float>(place.y)};
  return {corner.x, corner.y, corner.x + side, corner.y + side};
}

Place WorldPlot::place_at(Point point) const {
  const auto index = [&](float offset) {
    return std::clamp(static_cast<int>(offset / cell({}).width()), 0, size - 1);
  };
  return {index(point.x - area.left), index(point.y - area.top)};
}

WorldPlot draw_world(Canvas& canvas, Rect square, const GridWorld& world,
                     const WorldPicture& picture) {
  constexpr float kWallWidth = 6;
  const Palette& palette = canvas.palette();
  const Layout layout = world.layout();
  const WorldPlot plot{square.inset(kWallWidth, kWallWidth), layout.size};
  canvas.box(square, palette.muted, 5);
  canvas.box(plot.area, palette.panel, 0);
  for (int i = 1; i < layout.size; ++i) {
    const Rect cell = plot.cell({i, i});
    canvas.line({cell.left, plot.area.top}, {cell.left, plot.area.bottom},
                {palette.rule.faded(0.7F)});
    canvas.line({plot.area.left, cell.top}, {plot.area.right, cell.top},
                {palette.rule.faded(0.7F)});
  }
  for (int i = 0; i < std::ssize(layout.cells); ++i) {
    if (layout.cells[i] != kEnemy)
      draw_thing(canvas, plot.cell({i % layout.size, i / layout.size}), layout.cells[i]);
  }
  canvas.push_clip(square);
  draw_senses(canvas, plot, world.agent(), picture);
  canvas.pop_clip();

  const Movers now{world.agent(), world.enemies()};
  const Movers& before =
      picture.before != nullptr && picture.before->enemies.size() == now.enemies.size()
          ? *picture.before
          : now;
  for (std::size_t i = 0; i < now.enemies.size(); ++i) {
    draw_thing(canvas, sliding_cell(plot, before.enemies[i], now.enemies[i], picture.progress),
               kEnemy);
  }
  draw_agent(canvas, sliding_cell(plot, before.agent, now.agent, picture.progress), picture);
  return plot;
}

void draw_pattern(Canvas& canvas, Rect square, Pattern pattern, Color agent) {
  const Palette& palette = canvas.palette();
  const WorldPlot plot{square, 5};
  constexpr Place kMiddle{2, 2};
  for (int attribute = 0; attribute < kSenses; ++attribute) {
    const Rect cell = plot.cell(sensed_place(kMiddle, attribute));
    const auto thing = static_cast<Thing>(sense(pattern.values, attribute));
    if (sense(pattern.mask, attribute) == 0) {
      canvas.box(cell.inset(0.5, 0.5), palette.rule.faded(0.8F), 0);
    } else if (thing == kEmpty || cell.width() >= 9) {
      canvas.frame(cell, {cell.width() >= 9 ? palette.reference.faded(0.55F) : palette.ink}, 0);
    }
    draw_thing(canvas, cell, thing);
  }
  canvas.disc(plot.cell(kMiddle).centre(), 0.42F * plot.cell(kMiddle).width(), agent);
}

}  // namespace lslab
