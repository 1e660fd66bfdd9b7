#include "labs/bandit/pictures/arms_picture.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/tables.h"

namespace lslab {
namespace {

constexpr float kLeastNamedWidth = 44;

// Where on the scale of odds a value is drawn. Surpluses stand out from the reference line, scaled
// so that the largest fits.
struct ValueScale {
  explicit ValueScale(const BanditReasons& reasons) {
    if (!reasons.values_are_surpluses) return;
    double largest = 5;
    for (const ArmReasons& arm : reasons.arms) largest = std::max(largest, std::abs(arm.value));
    zero = std::clamp(reasons.reference.value(), 0.0, 1.0);
    gain = 0.3 / largest;
  }

  double zero = 0;
  double gain = 1;
};

void draw_key(Canvas& canvas, Rect row, const BanditReasons& reasons, Color color) {
  const Palette& palette = canvas.palette();
  const auto name = [&](std::string_view text) {
    canvas.text(row.cut_left(canvas.width(text, kSmall), 10), text, kSmall, palette.muted);
  };
  canvas.box(Rect::around(row.cut_left(12, 4).centre(), 12, 5), palette.muted, 2);
  name(N_("True odds"));
  canvas.ring(row.cut_left(10, 4).centre(), 5, palette.ink);
  name(N_("Rate seen"));

  canvas.disc(row.cut_left(10, 4).centre(), 4.5, color);
  name(reasons.values_are_surpluses ? tr("{}, scaled about R", reasons.value_name)
                                    : reasons.value_name);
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

void draw_estimates(Canvas& canvas, const ArmsPlot& plot, int arm, const BanditReasons& reasons,
                    ValueScale scale, Color color) {
  const Palette& palette = canvas.palette();
  const ArmReasons& of_arm = reasons.arms[arm];
  if (!of_arm.rate()) return;
  const Rect column = plot.column(arm);
  const float gap = plot.roomy() ? std::min(column.width() * 0.3F, 56.F) : 0;
  const float radius = std::clamp(column.width() * 0.3F, 1.F, 6.F);
  const Point rate{column.centre().x, plot.rates.pixel(*of_arm.rate())};
  const double height = scale.zero + scale.gain * of_arm.value;
  const Point value{rate.x + gap, plot.rates.clamped_pixel(height)};
  const bool dotted = reasons.formula.has_value();
  if (radius < 3) {
    canvas.box(Rect::around(rate, 2, 2), palette.ink, 0);
    if (dotted) canvas.box(Rect::around(value, 2, 2), color, 0);
    return;
  }
  if (dotted) canvas.line(rate, value, {color.faded(0.5F), 1.5});
  canvas.ring(rate, radius + 0.75F, palette.ink);
  const float overshoot = height > 1 ? -1.F : static_cast<float>(height < 0);
  if (dotted) canvas.mark(value, {0, overshoot}, radius - (plot.roomy() ? 0.F : 1.25F), color);
  if (!plot.roomy()) return;
  // Each number keeps clear of the line between the marks, and inside the plot.
  const auto number = [&](Point at, Point other, double x, Color ink) {
    const bool above = at.y > plot.area.bottom - 20 ||
                       (at.y > plot.area.top + 20 && (!dotted || at.y < other.y + 8));
    const Point centre = at + Point{0, above ? -16.F : 16.F};
    canvas.box(Rect::around(centre, canvas.width(with_decimals(x, 2), {12, true}) + 6, 14),
               palette.panel.faded(0.85F), 4);
    canvas.label(centre, with_decimals(x, 2), {12, true}, ink, Align::kCentre);
  };
  number(rate, value, *of_arm.rate(), palette.ink);
  if (dotted) number(value, rate, of_arm.value, palette.ink);
}

// Names and counts below the columns, or a histogram of the counts where they are narrow.
void draw_feet(Canvas& canvas, Rect feet, const ArmsPlot& plot, const BanditReasons& reasons,
               Color color) {
  const Palette& palette = canvas.palette();
  const double most = std::ranges::max(reasons.arms, {}, &ArmReasons::pulls).pulls();
  const bool named = plot.column(0).width() >= kLeastNamedWidth;
  for (int arm = 0; arm < plot.arms; ++arm) {
    const Rect column = plot.column(arm);
    Rect foot{column.left, feet.top, column.right, feet.bottom};
    const double pulls = reasons.arms[arm].pulls();
    const bool chosen = arm == reasons.chosen;
    if (named) {
      canvas.text(foot.cut_top(17),
                  chosen && plot.roomy() ? tr("{}, next", arm_name(arm)) : arm_name(arm),
                  {12.5, chosen}, palette.ink, Align::kCentre);
      canvas.text(foot, pulls == 1 ? N_("1 pull") : tr("{} pulls", as_count(pulls)), kSmall,
                  palette.muted, Align::kCentre);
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

Rect draw_reference(Canvas& canvas, const ArmsPlot& plot, double reference, bool movable) {
  const Palette& palette = canvas.palette();
  const float y = plot.rates.clamped_pixel(reference);
  const Rect flag = Rect::around({plot.area.right + 30, y}, 56, 22);
  canvas.line({plot.area.left, y}, {flag.left, y}, {palette.reference, 2});
  canvas.box(flag, movable ? palette.reference : palette.reference.faded(0.14F), 6);
  canvas.text(flag.inset(3, 0), "R " + with_decimals(reference, 2), {12, true},
              movable ? palette.panel : palette.reference, Align::kCentre);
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

void draw_hover(Canvas& canvas, const ArmsPlot& plot, const BanditReasons& reasons,
                const ArmsPicture& picture, float x) {
  const int arm = plot.arm_at(x);
  const ArmReasons& of_arm = reasons.arms[arm];
  std::vector<ReadoutRow> rows{{arm_name(arm)},
                               {N_("True odds"), with_decimals(picture.odds[arm], 3)},
                               {N_("Pulls"), as_count(of_arm.pulls())},
                               {N_("Rate seen"), with_decimals(of_arm.rate(), 3)}};
  if (reasons.formula)
    rows.push_back({std::string(reasons.value_name), with_decimals(of_arm.value, 3)});
  draw_readout(canvas, plot.area, plot.column(arm).centre().x, rows);
}

}  // namespace

std::string arm_name(int arm) { return tr("Arm {}", with_commas(arm + 1)); }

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

ArmsPlot draw_arms(Canvas& canvas, Rect area, const BanditReasons& reasons,
                   const ArmsPicture& picture) {
  const Color color = canvas.palette().agents.at(picture.agent).color;
  draw_key(canvas, area.cut_top(16, 12), reasons, color);
  if (reasons.battery) draw_battery(canvas, area.cut_right(44), *reasons.battery);
  area.cut_left(34);
  area.cut_right(reasons.reference ? 60 : 4);
  const Rect feet = area.cut_bottom(32, 6);
  ArmsPlot plot{area, {0, 1, area.bottom, area.top}, static_cast<int>(reasons.arms.size())};

  const Rect chosen = plot.column(reasons.chosen);
  canvas.box({chosen.left - 1, area.top - 8, chosen.right + 1, feet.bottom + 2},
             color.faded(chosen.width() < 8 ? 0.4F : 0.12F), std::min(chosen.width() / 4, 8.F));
  draw_y_ticks(canvas, area, decimal_ticks(plot.rates, 24));
  if (reasons.reference)
    plot.flag = draw_reference(canvas, plot, *reasons.reference, picture.movable_reference);
  for (int arm = 0; arm < plot.arms; ++arm) draw_odds(canvas, plot, arm, picture.odds[arm]);
  const ValueScale scale(reasons);
  for (int arm = 0; arm < plot.arms; ++arm)
    draw_estimates(canvas, plot, arm, reasons, scale, color);
  draw_feet(canvas, feet, plot, reasons, color);
  if (!plot.roomy() && picture.pointer && area.contains(*picture.pointer))
    draw_hover(canvas, plot, reasons, picture, picture.pointer->x);
  return plot;
}

}  // namespace lslab
