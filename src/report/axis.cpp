#include "report/axis.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.h"
#include "core/text.h"

namespace lslab {

constexpr float kTickDrop = 12;

float Axis::pixel(double value) const { return placer()(value); }

float Axis::clamped_pixel(double value) const { return pixel(std::clamp(value, low, high)); }

double Axis::value(float pixel) const {
  const double part = end == start ? 0 : std::clamp((pixel - start) / (end - start), 0.F, 1.F);
  return logarithmic ? low * std::pow(high / low, part) : std::lerp(low, high, part);
}

void add_if_clear(Ticks& ticks, Tick tick, float spacing) {
  const auto is_near = [&](const Tick& other) {
    return std::abs(other.pixel - tick.pixel) < spacing;
  };
  if (std::ranges::none_of(ticks, is_near)) ticks.push_back(std::move(tick));
}

void add_if_fits(const Canvas& canvas, Ticks& ticks, Tick tick) {
  const auto touches = [&](const Tick& other) {
    const float apart = std::abs(other.pixel - tick.pixel);
    return apart < 12 || apart < 6 + canvas.width(other.label + tick.label, kSmall) / 2;
  };
  if (std::ranges::none_of(ticks, touches)) ticks.push_back(std::move(tick));
}

Interval Axis::through(Interval values, Interval pixels, Interval limits) const {
  constexpr double kNarrowest = 4;
  const double whole = limits.high - limits.low;
  const double wanted =
      (values.high - values.low) * (end - start) / std::max(pixels.high - pixels.low, 1.0);
  const double length = std::min(std::max(std::round(wanted), kNarrowest), whole);
  const double share = ((pixels.low + pixels.high) / 2 - start) / (end - start);
  const double from = std::clamp(std::round((values.low + values.high) / 2 - share * length),
                                 limits.low, limits.high - length);
  return {from, from + length};
}

std::int64_t next_round_number(std::int64_t number) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power > number) return digit * power;
    }
  }
}

Ticks whole_ticks(const Axis& axis, float spacing) {
  Ticks ticks;
  const auto offer = [&](std::int64_t whole) {
    const auto value = static_cast<double>(whole);
    if (value < axis.low || value > axis.high) return;
    add_if_clear(ticks, {axis.pixel(value), with_commas(whole)}, spacing);
  };
  const auto top = static_cast<std::int64_t>(axis.high);
  if (axis.logarithmic && axis.high > 4 * axis.low) {
    for (const int digit : {1, 2, 5}) {
      for (std::int64_t power = 1; power <= top; power *= 10) offer(digit * power);
    }
    return ticks;
  }
  const double least =
      (axis.high - axis.low) * spacing / std::max(1.F, std::abs(axis.end - axis.start));
  std::int64_t step = 1;
  while (static_cast<double>(step) < least) step = next_round_number(step);
  for (auto whole = static_cast<std::int64_t>(axis.low) / step * step; whole <= top;
       whole += step) {
    offer(whole);
  }
  return ticks;
}

Ticks decimal_ticks(const Axis& axis, float spacing, bool per_cent) {
  const double scale = per_cent ? 100 : 1;
  const double least =
      scale * (axis.high - axis.low) * spacing / std::max(1.F, std::abs(axis.end - axis.start));
  const double power = std::pow(10, std::floor(std::log10(least)));
  const double step =
      power * static_cast<double>(next_round_number(static_cast<std::int64_t>(least / power)));
  const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
  Ticks ticks;
  for (auto i = std::llround(std::ceil(scale * axis.low / step - 1e-9));; ++i) {
    const double value = static_cast<double>(i) * step;
    if (value > scale * axis.high + 1e-9 * step) return ticks;
    const std::string label = std::abs(value) >= 1000 && decimals == 0
                                  ? with_commas(std::llround(value))
                                  : with_decimals(value, i == 0 ? 0 : decimals);
    ticks.push_back({axis.pixel(value / scale), label + (per_cent ? "%" : "")});
  }
}

void draw_x_ticks(Canvas& canvas, Rect plot, const Ticks& ticks) {
  const Palette& palette = canvas.palette();
  for (const auto& [x, label] : ticks) {
    canvas.line({x, plot.top}, {x, plot.bottom}, {palette.rule.faded(0.6F)});
    const float rightmost = plot.right + 12 - canvas.width(label, kSmall) / 2;
    canvas.label({std::min(x, rightmost), plot.bottom + kTickDrop}, label, kSmall, palette.muted,
                 Align::kCentre);
  }
}

void draw_y_ticks(Canvas& canvas, Rect plot, const Ticks& ticks) {
  const Palette& palette = canvas.palette();
  for (const auto& [y, label] : ticks) {
    canvas.line({plot.left, y}, {plot.right, y}, {palette.rule.faded(0.6F)});
    canvas.label({plot.left - 6, y}, label, kSmall, palette.muted, Align::kRight);
  }
}

Axis all_periods(Rect plot, int periods) {
  const double margin = periods == 1 ? 0.4 : 0;
  return {1 - margin, periods + margin, plot.left, plot.right};
}

void draw_period_axis(Canvas& canvas, Rect plot, const Axis& periods, std::string_view period) {
  const Palette& palette = canvas.palette();
  Ticks ticks = whole_ticks(periods, 50);
  const std::string name = capitalised(tr(period));
  const float name_end = plot.left - kTickLabelWidth + canvas.width(name, kSmall);
  std::erase_if(ticks,
                [&](const Tick& tick) { return tick.pixel < std::max(plot.left, name_end) + 20; });
  if (periods.low == 1 && name_end < plot.left - 4) ticks.push_back({periods.start, "1"});
  draw_x_ticks(canvas, plot, ticks);
  canvas.line({plot.left, plot.bottom}, {plot.right, plot.bottom}, {palette.muted.faded(0.6F)});
  canvas.label({plot.left - kTickLabelWidth, plot.bottom + kTickDrop}, name, kSmall, palette.muted);
}

void draw_period_marker(Canvas& canvas, Rect plot, const Axis& periods, int period) {
  if (period + 1 < periods.low || period + 1 > periods.high) return;
  const float x = periods.pixel(period + 1);
  const Color ink = canvas.palette().ink;
  canvas.line({x, plot.top}, {x, plot.bottom}, {ink.faded(0.3F)});
  canvas.triangle({x, plot.bottom - 6}, {x + 4.5F, plot.bottom}, {x - 4.5F, plot.bottom}, ink);
}

void draw_readout(Canvas& canvas, Rect bounds, float x, const std::vector<ReadoutRow>& rows) {
  canvas.line({x, bounds.top}, {x, bounds.bottom}, {canvas.palette().muted});
  draw_rows_beside(canvas, bounds, x, rows);
}

void draw_rows_beside(Canvas& canvas, Rect bounds, float x, const std::vector<ReadoutRow>& rows) {
  constexpr float kRow = 16;
  constexpr float kPadding = 8;
  const Palette& palette = canvas.palette();

  float width = 0;
  for (const ReadoutRow& row : rows) {
    width = std::max(width, canvas.width(row.name, kSmall) + canvas.width(row.value, kSmall) +
                                (row.agent < 0 ? 16.F : 44.F));
  }
  width = std::min(width + 2 * kPadding, bounds.width());
  const float left = std::max(bounds.left, x + 10 + width < bounds.right ? x + 10 : x - 10 - width);
  Rect box{left, bounds.top, left + width,
           bounds.top + static_cast<float>(rows.size()) * kRow + 2 * kPadding};
  canvas.box(box, palette.panel.faded(0.96F), 6);
  canvas.frame(box, {palette.rule}, 6);
  box = box.inset(kPadding, kPadding);
  for (const ReadoutRow& row : rows) {
    Rect line = box.cut_top(kRow);
    if (row.agent >= 0) canvas.swatch(line, row.agent);
    canvas.text(line.cut_right(canvas.width(row.value, kSmall), 6), row.value, kSmall, palette.ink);
    canvas.text(line, row.name, kSmall, row.value.empty() ? palette.ink : palette.muted);
  }
}

}  // namespace lslab
