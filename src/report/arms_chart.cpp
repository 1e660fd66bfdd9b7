#include "report/arms_chart.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/tables.h"

namespace lslab {
namespace {

constexpr float kLeastNamedWidth = 44;

void draw_arms_key(Canvas& canvas, Rect row, const ArmsChart& chart, Color color) {
  const Palette& palette = canvas.palette();
  const auto name = [&](std::string_view text) {
    canvas.text(row.cut_left(canvas.width(text, kSmall), 10), text, kSmall, palette.muted);
  };
  if (chart.arms[0].odds) {
    canvas.box(Rect::around(row.cut_left(12, 4).centre(), 12, 5), palette.muted, 2);
    name(N_("True odds"));
  }
  canvas.ring(row.cut_left(10, 4).centre(), 5, palette.ink);
  name(chart.rate_name);
  if (!chart.value_name.empty()) canvas.disc(row.cut_left(10, 4).centre(), 4.5, color);
  name(chart.value_note.empty() ? chart.value_name : chart.value_note);
}

void draw_odds(Canvas& canvas, const ArmsPlot& plot, int arm, double odds) {
  const Palette& palette = canvas.palette();
  const Rect bar = plot.bar(arm, odds);
  const bool thin = bar.width() < 6;
  canvas.box(bar, palette.muted.faded(0.16F), 0);
  if (thin) return;
  const Rect grip =
      Rect::around({bar.centre().x, bar.top}, bar.width(), bar.width() >= 30 ? 18 : 5);
  canvas.box(grip, palette.muted, bar.width() >= 30 ? 6 : 2);
  if (bar.width() >= 30)
    canvas.text(grip, with_decimals(odds, 2), {11.5, true}, palette.panel, Align::kCentre);
}

// Each keeps clear of the line between the marks, and inside the plot.
void draw_arm_numbers(Canvas& canvas, const ArmsPlot& plot, const ChartedArm& of_arm, int decimals,
                      Point rate, Point value) {
  const Palette& palette = canvas.palette();
  const auto number = [&](Point at, bool upper, double shown) {
    const bool above =
        of_arm.odds ? at.y > plot.area.bottom - 20 || (at.y > plot.area.top + 20 && upper) : upper;
    const Point centre = at + Point{0, above ? -16.F : 16.F};
    const std::string text = with_decimals(shown, std::abs(shown) < 10 ? decimals : 1);
    canvas.box(Rect::around(centre, canvas.width(text, {12, true}) + 6, 14),
               palette.panel.faded(0.85F), 4);
    canvas.label(centre, text, {12, true}, palette.ink, Align::kCentre);
  };
  // With no room for two numbers abreast, one always goes below.
  const float level = of_arm.odds ? 8 : 0;
  if (of_arm.rate) number(rate, !of_arm.value || rate.y < value.y + level, *of_arm.rate);
  if (of_arm.value) number(value, value.y <= rate.y + level, *of_arm.value);
}

void draw_estimates(Canvas& canvas, const ArmsPlot& plot, int arm, const ArmsChart& chart,
                    Color color) {
  const Palette& palette = canvas.palette();
  const ChartedArm& of_arm = chart.arms[arm];
  const Rect column = plot.column(arm);
  const float gap = plot.roomy() ? std::min(column.width() * 0.3F, 56.F) : 0;
  const float radius = std::clamp(column.width() * 0.3F, 1.F, 6.F);
  const float x = column.centre().x - (of_arm.odds || !of_arm.value ? 0 : gap / 2);
  const Point rate{x, plot.rates.clamped_pixel(of_arm.rate.value_or(of_arm.height))};
  const Point value{x + gap, plot.rates.clamped_pixel(of_arm.height)};
  if (radius < 3) {
    if (of_arm.rate) canvas.box(Rect::around(rate, 2, 2), palette.ink, 0);
    if (of_arm.value) canvas.box(Rect::around(value, 2, 2), color, 0);
    return;
  }
  const auto beyond = [&](double height) {
    return Point{0,
                 height > chart.scale.high ? -1.F : static_cast<float>(height < chart.scale.low)};
  };
  if (of_arm.rate && of_arm.value) canvas.line(rate, value, {color.faded(0.5F), 1.5});
  if (of_arm.rate && beyond(*of_arm.rate).y == 0) {
    canvas.ring(rate, radius + 0.75F, palette.ink);
  } else if (of_arm.rate) {
    canvas.mark(rate, beyond(*of_arm.rate), radius, palette.ink);
  }
  if (of_arm.value)
    canvas.mark(value, beyond(of_arm.height), radius - (plot.roomy() ? 0.F : 1.25F), color);
  if (plot.roomy()) draw_arm_numbers(canvas, plot, of_arm, chart.decimals, rate, value);
}

// Names and counts below the columns, or a histogram of the counts where they are narrow.
void draw_feet(Canvas& canvas, Rect feet, const ArmsPlot& plot, const ArmsChart& chart,
               Color color) {
  const Palette& palette = canvas.palette();
  const double most = std::ranges::max_element(chart.arms, {}, &ChartedArm::pulls)->pulls;
  const bool named = plot.column(0).width() >= kLeastNamedWidth;
  for (int arm = 0; arm < plot.arms; ++arm) {
    const Rect column = plot.column(arm);
    Rect foot{column.left, feet.top, column.right, feet.bottom};
    const std::string& name = chart.arms[arm].name;
    const double pulls = chart.arms[arm].pulls;
    const bool chosen = arm == chart.chosen;
    if (named) {
      canvas.text(foot.cut_top(17),
                  chosen && plot.has_odds && plot.roomy() ? tr("{}, next", name) : name,
                  {12.5, chosen}, palette.ink, Align::kCentre);
      canvas.text(foot.inset(1, 0), chart.arms[arm].note, kSmall, palette.muted, Align::kCentre);
      continue;
    }
    const Rect number = foot.cut_top(14);
    if (chosen || column.width() >= 14)
      canvas.label(number.centre(), with_commas(arm + 1), {11, chosen}, palette.ink,
                   Align::kCentre);
    if (pulls > 0) {
      const float height = std::max(1.F, foot.height() * static_cast<float>(pulls / most));
      const float width = std::max(1.F, 0.7F * foot.width());
      canvas.box(Rect::around({foot.centre().x, foot.top + height / 2}, width, height), color, 0);
    }
  }
  if (named) return;
  canvas.label({feet.left - 6, feet.top + 7}, N_("Arm"), kSmall, palette.muted, Align::kRight);
  canvas.label({feet.left - 6, feet.top + 22}, N_("Pulls"), kSmall, palette.muted, Align::kRight);
}

float flag_width(const ArmsChart& chart) { return chart.decimals > 2 ? 76 : 56; }

Rect draw_reference(Canvas& canvas, const ArmsPlot& plot, double reference,
                    const ArmsChart& chart) {
  const bool movable = chart.movable_reference;
  const Palette& palette = canvas.palette();
  const float y = plot.rates.clamped_pixel(reference);
  const Rect flag =
      Rect::around({plot.area.right + 2 + flag_width(chart) / 2, y}, flag_width(chart), 22);
  canvas.line({plot.area.left, y}, {flag.left, y}, {palette.reference, 2});
  canvas.box(flag, movable ? palette.reference : palette.reference.faded(0.14F), 6);
  canvas.text(
      flag.inset(3, 0),
      std::string(tr(chart.reference_name)) + " " + with_decimals(reference, chart.decimals),
      {12, true}, movable ? palette.panel : palette.reference, Align::kCentre);
  return flag;
}

void draw_battery(Canvas& canvas, Rect area, double charge) {
  const Palette& palette = canvas.palette();
  canvas.text(area.cut_bottom(15), percent(charge), kSmall, palette.muted, Align::kCentre);
  canvas.text(area.cut_bottom(17, 4), N_("Battery"), kSmall, palette.ink, Align::kCentre);
  Rect body = area.inset((area.width() - 28) / 2, 0);
  canvas.box(body.cut_top(5).inset(8, 0), palette.muted, 2);
  canvas.frame(body, {palette.muted, 2}, 5);
  body = body.inset(4, 4);
  canvas.box(body.cut_bottom(body.height() * static_cast<float>(charge)),
             charge < 0.25 ? palette.warning : palette.success, 2);
}

void draw_arm_readout(Canvas& canvas, const ArmsPlot& plot, const ArmsChart& chart, float x) {
  const int arm = plot.arm_at(x);
  const ChartedArm& of_arm = chart.arms[arm];
  std::vector<ReadoutRow> rows{{of_arm.name}};
  if (of_arm.odds) rows.push_back({N_("True odds"), with_decimals(of_arm.odds, 3)});
  rows.push_back({N_("Pulls"), as_count(of_arm.pulls)});
  rows.push_back({chart.rate_name, with_decimals(of_arm.rate, 3)});
  if (of_arm.value) rows.push_back({chart.value_name, with_decimals(of_arm.value, 3)});
  draw_readout(canvas, plot.area, plot.column(arm).centre().x, rows);
}

}  // namespace

Rect ArmsPlot::column(int arm) const {
  const float width = area.width() / static_cast<float>(arms);
  const float left = area.left + width * static_cast<float>(arm);
  return {left, area.top, left + width, area.bottom};
}

int ArmsPlot::arm_at(float x) const {
  return std::clamp(static_cast<int>((x - area.left) / column(0).width()), 0, arms - 1);
}

Rect ArmsPlot::bar(int arm, double odds) const {
  const Rect lane = column(arm);
  const float centre = lane.centre().x - (roomy() ? std::min(lane.width() * 0.3F, 56.F) : 0);
  const float half = roomy() ? std::min(lane.width() * 0.16F, 26.F)
                             : std::max(0.5F, std::min(lane.width() * 0.4F, 14.F));
  return {centre - half, rates.pixel(odds), centre + half, area.bottom};
}

ArmsPlot draw_arms_chart(Canvas& canvas, Rect area, const ArmsChart& chart) {
  const Color color = canvas.palette().agents.at(chart.agent).color;
  const bool has_odds = chart.arms[0].odds.has_value();
  // Without odds, a number may stand above the plot or below it.
  const float air = has_odds ? 0 : 8;
  draw_arms_key(canvas, area.cut_top(16, 12 + air / 2), chart, color);
  if (chart.battery) draw_battery(canvas, area.cut_right(44), *chart.battery);
  area.cut_left(34);
  area.cut_right(chart.reference ? flag_width(chart) + 4 : 4);
  const Rect feet = area.cut_bottom(32, 6 + 2 * air);
  ArmsPlot plot{area,
                {chart.scale.low, chart.scale.high, area.bottom, area.top},
                static_cast<int>(chart.arms.size()),
                has_odds};

  if (chart.chosen) {
    const Rect chosen = plot.column(*chart.chosen);
    canvas.box({chosen.left - 1, area.top - 8, chosen.right + 1, feet.bottom + 2},
               color.faded(chosen.width() < 8 ? 0.4F : 0.12F), std::min(chosen.width() / 4, 8.F));
  }
  draw_y_ticks(canvas, area, decimal_ticks(plot.rates, 24));
  if (chart.reference) plot.flag = draw_reference(canvas, plot, *chart.reference, chart);
  for (int arm = 0; arm < plot.arms; ++arm) {
    if (const auto odds = chart.arms[arm].odds) draw_odds(canvas, plot, arm, *odds);
  }
  for (int arm = 0; arm < plot.arms; ++arm) draw_estimates(canvas, plot, arm, chart, color);
  draw_feet(canvas, feet, plot, chart, color);
  if (!plot.roomy() && chart.pointer && area.contains(*chart.pointer))
    draw_arm_readout(canvas, plot, chart, chart.pointer->x);
  return plot;
}

}  // namespace lslab
