#include "labs/causal/pictures/model_pictures.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "models/ls_working.h"
#include "report/formula_picture.h"

namespace lslab {

Color model_color(const Palette& palette, const CausalModel& model) {
  if (model.is_typed()) return palette.looks.at(kIndigo).color;
  return palette.looks.at(model.key == "ls" ? kVermilion : kBlue).color;
}

Interval range_of_values(const CausalModel& model, double least, double most) {
  const Interval usual{least < 0 ? -1.0 : 0.0, 1};
  // Further out, the scale's own arithmetic would overflow.
  constexpr double kFurthest = 1e12;
  if (!model.is_typed()) return usual;
  return {std::clamp(least, -kFurthest, usual.low), std::clamp(most, usual.high, kFurthest)};
}

void draw_models(Canvas& canvas, Rect area, const CausalModels& models, const Table& table) {
  const Palette& palette = canvas.palette();
  const float names = std::min(170.F, 0.47F * area.width());
  const Rect plot{area.left + names + 8, area.top, area.right - 66, area.bottom - kAxisHeight};
  const double last = models->back().judge(table).value_or(0);
  const Interval range =
      range_of_values(models->back(), std::min(delta_p(table).value_or(0), last), last);
  const Axis axis{range.low, range.high, plot.left, plot.right};
  draw_x_ticks(canvas, plot, decimal_ticks(axis, 36));
  for (const CausalModel& of_row : *models) {
    const Judgement value = of_row.judge(table);
    Rect row = area.cut_top(plot.height() / static_cast<float>(models->size()));
    const float y = row.centre().y;
    Rect name = Rect::around(row.cut_left(names).centre(), names, 32);
    canvas.text(name.cut_top(17), of_row.title, {13, of_row.key == "ls" || of_row.is_typed()},
                palette.ink);
    canvas.text(name, of_row.formula, kSmall, palette.muted);
    canvas.text(row.cut_right(62), with_decimals(value, 3), {13, value.has_value()},
                value ? palette.ink : palette.warning, Align::kRight);
    if (!value) continue;
    const auto [left, right] = std::minmax({axis.pixel(0), axis.clamped_pixel(*value)});
    canvas.box({left - 0.5F, y - 7, right + 0.5F, y + 7}, model_color(palette, of_row), 2);
  }
}

void draw_ls_working(Canvas& canvas, Rect area, const Table& table) {
  const Palette& palette = canvas.palette();
  const auto [a, b, c, d] = table;
  const bool empty = a + b + bias_term(b, d) + bias_term(a, c) == 0;
  draw_formula(
      canvas, area.cut_top(96, 4),
      {.name = "LS(E|C)",
       .symbols = {"a + h(b, d)", "a + b + h(b, d) + h(a, c)"},
       .source = N_("(eq. 1)"),
       .numbers = ls_numbers(a, b, biases(a, b, c, d)),
       .result = std::string(empty ? tr("is taken as ") : "= ") + with_decimals(ls(a, b, c, d), 3)},
      {13.5});
  area.cut_top(canvas.paragraph(area, bias_note(b, d, a, c), {12}, palette.muted), 10);
  canvas.paragraph(
      area,
      N_("Without the two h terms this is conditional probability. They bring in the cases without "
         "the cause, which strictly say nothing about those with it. The models' scales differ: "
         "LS's “cannot tell” is 0.5, and ΔP's “no effect” is 0."),
      {12.5}, palette.ink);
}

}  // namespace lslab
