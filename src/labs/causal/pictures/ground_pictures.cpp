#include "labs/causal/pictures/ground_pictures.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/pictures/model_pictures.h"

namespace lslab {
namespace {

constexpr std::array<float, 2> kDashed{5, 4};

struct TableRow {
  std::string_view name;
  std::string_view effects_name;
  double effects;
  std::string_view others_name;
  double others;
};

// The parts of the denominator in a row, with the numerator's on the left of a line.
void draw_figure(Canvas& canvas, Rect area, const TableRow& figure, Biases<double> ground) {
  const Palette& palette = canvas.palette();
  const Color color = model_color(palette, built_in_models()->front());
  canvas.text(area.cut_top(18, 2),
              std::string(tr(figure.name)) + " = " +
                  with_decimals(ls(figure.effects, figure.others, ground), 3),
              {12.5}, palette.ink);
  Rect bar = area.cut_top(24);
  const double total = figure.effects + figure.others + ground.positive + ground.negative;
  if (total == 0) return canvas.frame(bar, {palette.rule}, 0);
  const float width = bar.width();
  const auto part = [&](double size, std::string_view name, Color fill, Color ink) {
    const Rect piece = bar.cut_left(static_cast<float>(size / total) * width);
    if (piece.width() >= 1) canvas.box(piece.inset(0.5, 0), fill, 0);
    if (piece.width() > canvas.width(name, kSmall) + 2)
      canvas.text(piece, name, kSmall, ink, Align::kCentre);
  };
  part(figure.effects, figure.effects_name, color, Color{0});
  part(ground.positive, "h(b, d)", palette.muted.faded(0.3F), palette.ink);
  const float divide = bar.left;
  part(ground.negative, "h(a, c)", palette.muted.faded(0.3F), palette.ink);
  part(figure.others, figure.others_name, color.faded(0.35F), palette.ink);
  canvas.line({divide, bar.top - 3}, {divide, bar.bottom + 3}, {palette.ink, 2});
}

}  // namespace

void draw_figure_and_ground(Canvas& canvas, Rect area, const Table& table) {
  const Palette& palette = canvas.palette();
  const auto [a, b, c, d] = table;
  const Biases ground = biases(a, b, c, d);

  Rect key = area.cut_bottom(16, 4);
  canvas.box(Rect::around(key.cut_left(10, 4).centre(), 10, 10), palette.muted.faded(0.3F), 2);
  canvas.text(key,
              "h(b, d) = " + as_count(ground.positive) + ", h(a, c) = " + as_count(ground.negative),
              {12}, palette.muted);
  draw_figure(canvas, area.cut_top(50), {"LS(E|C)", "a", a, "b", b}, ground);
  draw_figure(canvas, area, {N_("LS(E|not C)"), "c", c, "d", d}, ground);
}

Axis draw_rarity_chart(Canvas& canvas, Rect area, const Table& table, double share,
                       bool with_curve) {
  constexpr int kPoints = 80;
  const Palette& palette = canvas.palette();
  const Color color = model_color(palette, built_in_models()->front());
  canvas.text(area.cut_top(16, 8), N_("LS(E|C), with both rows' rates held"), kSmall,
              palette.muted);
  area.cut_left(28);
  area.cut_right(10);
  canvas.text(area.cut_bottom(15, 20), N_("Share of cases with the cause"), kSmall, palette.muted,
              Align::kCentre);
  const Axis x{0, 1, area.left, area.right};
  const Axis y{0, 1, area.bottom, area.top};
  draw_x_ticks(canvas, area, decimal_ticks(x, 40, true));
  draw_y_ticks(canvas, area, decimal_ticks(y, 22));

  const double rate = conditional(table).value();
  const auto limit = [&](double level, std::string_view name, bool on_left, bool above, Color ink) {
    const float height = y.pixel(level);
    canvas.line({area.left, height}, {area.right, height}, {ink, 1.25, kDashed});
    const bool room_above = height > area.top + 8;
    const bool room_below = height < area.bottom - 16;
    const float drop = (above && room_above) || !room_below ? -9 : 10;
    canvas.label({on_left ? area.left + 4 : area.right, height + drop}, name, kSmall, ink,
                 on_left ? Align::kLeft : Align::kRight);
  };
  if (with_curve) {
    limit(kLsReference, N_("0.5 (eq. 5)"), false, rate < kLsReference, palette.reference);
    limit(rate, N_("P(E|C) (eq. 4)"), true, rate >= kLsReference,
          model_color(palette, built_in_models()->back()));
  }

  const auto at = [&](double part) {
    const double inside = std::clamp(part, 1e-9, 1 - 1e-9);
    return Point{x.pixel(part),
                 y.pixel(loosely_symmetric(with_share_of_cause(table, inside)).value())};
  };
  std::vector<Point> curve;
  for (int i = 0; i <= kPoints; ++i) curve.push_back(at(std::pow(1.0 * i / kPoints, 2)));
  if (with_curve) canvas.polyline(curve, {color, 2});
  canvas.line({x.pixel(share), area.top}, {x.pixel(share), area.bottom}, {palette.ink.faded(0.3F)});
  canvas.ring(at(share), 8, color);
  canvas.disc(at(share), 4, color);
  return x;
}

}  // namespace lslab
