#include "labs/causal/pictures/bias_picture.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/pictures/model_pictures.h"
#include "report/axis.h"

namespace lslab {
namespace {

constexpr float kRow = 16;

// With counts from 1 to 30.
const std::array<Table, 300>& many_tables() {
  static const auto tables = [] {
    std::array<Table, 300> drawn;
    Random random(0);
    for (Table& table : drawn) {
      for (const auto cell : kCells) table.*cell = 1 + random.below(30);
    }
    return drawn;
  }();
  return tables;
}

void draw_square(Canvas& canvas, Rect square, const CausalModel& column, const Table& table,
                 const Statement& other) {
  const Palette& palette = canvas.palette();
  const Color color = model_color(palette, column);
  canvas.frame(square, {palette.rule, 1.5}, 0);
  canvas.line({square.left, square.bottom}, {square.right, square.top}, {palette.rule, 1.5});
  Interval seen{0, 0};
  for (const Table& one : many_tables()) {
    const double value = column.is_typed() ? column.judge(one).value_or(0) : 0;
    seen = {std::min(seen.low, value), std::max(seen.high, value)};
  }
  const auto [low, high] = range_of_values(column, seen.low, seen.high);
  const Axis x{low, high, square.left, square.right};
  const Axis y{low, high, square.bottom, square.top};
  const auto place = [&](const Table& of) -> std::optional<Point> {
    const Judgement across = column.judge(of);
    const Judgement up = column.judge((of.*other.table)());
    if (!across || !up) return std::nullopt;
    return Point{x.clamped_pixel(*across), y.clamped_pixel(*up)};
  };
  for (const Table& one : many_tables()) {
    if (const auto at = place(one)) canvas.box(Rect::around(*at, 2, 2), color.faded(0.35F), 0);
  }
  if (const auto here = place(table)) {
    canvas.disc(*here, 6, palette.panel);
    canvas.disc(*here, 4.5, palette.ink);
  }
}

}  // namespace

std::vector<BiasedModel> biased_models(const CausalModels& models) {
  std::vector<BiasedModel> all{
      {{.short_title = N_("Conditional"), .judge = conditional}, N_("no bias")},
      {models->front(), N_("a loose bias")},
      {{.short_title = N_("Biconditional"), .judge = biconditional}, N_("the full bias")}};
  if (models->back().is_typed()) all.back() = {models->back(), N_("as typed")};
  return all;
}

void draw_bias(Canvas& canvas, Rect area, const CausalModels& models, const Table& table,
               const Statement& other) {
  constexpr float kGap = 10;
  const Palette& palette = canvas.palette();
  canvas.text(area.cut_top(kRow, 5), tr("Across: E|C. Up: {}. Faint: other tables.", other.name),
              kSmall, palette.muted);
  const auto columns = biased_models(models);
  const float width = (area.width() + kGap) / static_cast<float>(columns.size()) - kGap;
  const float side = std::min(width, area.height() - 5 * kRow - 14);
  for (const auto& [column, verdict] : columns) {
    Rect cell = area.cut_left(width, kGap);
    canvas.text(cell.cut_top(kRow), column.short_title, {12.5, true}, palette.ink, Align::kCentre);
    canvas.text(cell.cut_top(kRow, 6), verdict, kSmall, palette.muted, Align::kCentre);
    draw_square(canvas, Rect::around(cell.cut_top(side, 5).centre(), side, side), column, table,
                other);
    const auto line = [&](std::string_view name, Judgement value, Color ink) {
      Rect row = cell.cut_top(kRow).inset(std::max(0.F, width / 2 - 54), 0);
      const std::string number = with_decimals(value, 2);
      canvas.text(row.cut_right(canvas.width(number, {12, true}), 2), number, {12, true},
                  value ? ink : palette.warning);
      canvas.text(row, name, kSmall, ink);
    };
    const Judgement forward = column.judge(table);
    const Judgement its_other = column.judge((table.*other.table)());
    line("E|C", forward, palette.ink);
    line(other.name, its_other, palette.ink);
    if (forward && its_other) line(N_("Gap"), std::abs(*forward - *its_other), palette.muted);
  }
}

}  // namespace lslab
