#include "report/formula_picture.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/language.h"

namespace lslab {
namespace {

void draw_line(Canvas& canvas, Rect row, const std::string& before, const Fraction& fraction,
               const std::string& after, Font font, Color color) {
  canvas.text(row.cut_left(canvas.width(before, font), 6), before, font, color);
  const float wanted =
      std::max(canvas.width(fraction.above, font), canvas.width(fraction.below, font));
  const Rect bar =
      row.cut_left(std::min(wanted + 6, row.width() - canvas.width(after, font) - 6), 6);
  canvas.text(row, after, font, color);
  if (fraction.below.empty()) return canvas.text(bar, fraction.above, font, color, Align::kCentre);
  const float y = std::round(bar.centre().y);
  canvas.line({bar.left, y}, {bar.right, y}, {color});
  canvas.text({bar.left, y - 1.6F * font.size, bar.right, y}, fraction.above, font, color,
              Align::kCentre);
  canvas.text({bar.left, y, bar.right, y + 1.45F * font.size}, fraction.below, font, color,
              Align::kCentre);
}

}  // namespace

void draw_formula(Canvas& canvas, Rect area, const Formula& formula, Font font) {
  draw_line(canvas, area.cut_top(area.height() / 2), fmt::format("{} =", tr(formula.name)),
            formula.symbols, fmt::format("  {}", tr(formula.source)), font, canvas.palette().muted);
  draw_line(canvas, area, "=", formula.numbers, formula.result, font, canvas.palette().ink);
}

}  // namespace lslab
