#include "labs/causal/pictures/case_icons.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lslab {
namespace {

// Draws in a tile, in units of its width from its centre.
struct Pen {
  Canvas* canvas;
  Rect tile;

  [[nodiscard]] Point at(float x, float y) const {
    return tile.centre() + Point{x, y} * tile.width();
  }
  void disc(float x, float y, float radius, Color color) const {
    canvas->disc(at(x, y), radius * tile.width(), color);
  }
  void stroke(std::initializer_list<Point> points, Color color) const {
    std::vector<Point> placed;
    for (const Point point : points) placed.push_back(at(point.x, point.y));
    canvas->polyline(placed, {color, std::max(1.F, 0.06F * tile.width())});
  }
};

constexpr Color kGold{0xf2a900};
constexpr Color kLeaf{0x3a9a5c};
constexpr Color kFeatures{0x1a2130};

void draw_plant(const Pen& pen, bool blooms) {
  pen.stroke({{0, 0.38F}, {0, blooms ? 0 : 0.05F}}, kLeaf);
  pen.stroke({{-0.17F, 0.14F}, {0, 0.3F}, {0.17F, 0.14F}}, kLeaf);
  if (!blooms) return;
  for (int petal = 0; petal < 5; ++petal) {
    const float angle = 0.4F * std::numbers::pi_v<float> * static_cast<float>(petal);
    pen.disc(0.15F * std::sin(angle), -0.13F - 0.15F * std::cos(angle), 0.11F, kGold);
  }
  pen.disc(0, -0.13F, 0.08F, kFeatures);
}

void draw_face(const Pen& pen, bool well) {
  pen.disc(0, 0, 0.35F, well ? kGold : Color{0xaab2c0});
  for (const float x : {-0.12F, 0.12F}) pen.disc(x, -0.09F, 0.045F, kFeatures);
  const float ends = well ? 0.07F : 0.19F;
  const float middle = well ? 0.19F : 0.1F;
  pen.stroke({{-0.17F, ends}, {-0.07F, middle}, {0.07F, middle}, {0.17F, ends}}, kFeatures);
}

void draw_result(const Pen& pen, bool won) {
  if (!won) {
    for (const float x : {-0.16F, 0.16F})
      pen.stroke({{x, -0.16F}, {-x, 0.16F}}, pen.canvas->palette().muted);
    return;
  }
  pen.canvas->triangle(pen.at(-0.3F, -0.3F), pen.at(0.3F, -0.3F), pen.at(0, 0.22F), kGold);
  pen.canvas->triangle(pen.at(-0.2F, 0.33F), pen.at(0.2F, 0.33F), pen.at(0, 0.05F), kGold);
}

}  // namespace

void draw_case(Canvas& canvas, Rect tile, const Story& story, int cell) {
  const Palette& palette = canvas.palette();
  canvas.box(tile, has_cause(cell) ? palette.reference.faded(0.3F) : palette.muted.faded(0.13F),
             0.2F * tile.width());
  const Pen pen{&canvas, tile};
  if (story.name == "plants") return draw_plant(pen, has_effect(cell));
  if (story.name == "medicine") return draw_face(pen, has_effect(cell));
  draw_result(pen, has_effect(cell));
}

IconScale::IconScale(const Table& table, Rect room) {
  constexpr float kLargest = 40;
  constexpr float kSmallest = 14;
  const double most = std::max({table.a, table.b, table.c, table.d});
  const auto holds = [&](float side) {
    return std::max(1.F, std::floor(room.width() / side) * std::floor(room.height() / side)) >=
           most / cases_per_icon;
  };
  while (!holds(kSmallest)) cases_per_icon *= 10;
  size = kLargest;
  while (!holds(size)) --size;
}

void draw_cases(Canvas& canvas, Rect room, const Story& story, int cell, double count,
                IconScale scale) {
  const double icons = count / scale.cases_per_icon;
  const int across = std::max(1, static_cast<int>(room.width() / scale.size));
  Rect row;
  for (int i = 0; i < icons; ++i) {
    if (i % across == 0) row = room.cut_top(scale.size);
    const Rect tile = row.cut_left(scale.size).inset(1, 1);
    const auto part = static_cast<float>(icons - i);
    if (part < 1) canvas.frame(tile, {canvas.palette().muted.faded(0.5F)}, 0.2F * tile.width());
    if (part < 1) canvas.push_clip(Rect(tile).cut_left(std::max(2.F, part * tile.width())));
    draw_case(canvas, tile, story, cell);
    if (part < 1) canvas.pop_clip();
  }
}

}  // namespace lslab
