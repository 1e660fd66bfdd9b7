#include "labs/causal/pictures/fit_picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/pictures/fit_table.h"
#include "labs/causal/pictures/model_pictures.h"

namespace lslab {
namespace {

constexpr std::size_t kMostDots = 400;

struct Dot {
  Point at;
  std::size_t row;
};

int plots_abreast(const StudyFit& fit, float width) {
  const auto count = static_cast<int>(fit.models.size());
  const int most = std::max(2, static_cast<int>(width / 173));
  const int down = std::max(2, (count + most - 1) / most);
  return count == 9 && most >= 3 ? 3 : (count + down - 1) / down;
}

Interval padded_range(std::span<const double> numbers) {
  // Further out, the scale's own arithmetic would overflow.
  constexpr double kFurthest = 1e12;
  if (numbers.empty()) return {0, 1};
  const double low = std::clamp(std::ranges::min(numbers), -kFurthest, kFurthest);
  const double high = std::clamp(std::ranges::max(numbers), -kFurthest, kFurthest);
  const double margin = std::max(0.08 * (high - low), 1e-3 * std::max({1.0, -low, high}));
  return {low - margin, high + margin};
}

std::vector<Dot> draw_plot(Canvas& canvas, Rect area, const StudyFit& fit, int model,
                           Interval ratings) {
  const Palette& palette = canvas.palette();
  const CausalModel& of_plot = fit.model(model);
  const ModelFit& its_fit = fit.models.at(model);
  const Color color = model_color(palette, of_plot);
  canvas.text(area.cut_top(18), of_plot.title, kStrong, palette.ink);
  Rect score = area.cut_top(20);
  const std::string r2 = "r² " + std::string(its_fit.line ? "= " : "") + r2_text(fit, model);
  canvas.text(score.cut_left(std::min(canvas.width(r2, kBody), score.width()), 8), r2, kBody,
              its_fit.line ? palette.ink : palette.warning);
  if (fit.best() == model) canvas.chip(score, N_("Best fit"), palette.success);
  Rect above = area.cut_top(16, 3);
  canvas.text(above.cut_left(canvas.width(N_("Rating"), kSmall), 6), N_("Rating"), kSmall,
              palette.muted);
  if (its_fit.ci95)
    canvas.text(above, tr("r² 95%: {}", interval_text(its_fit)), kSmall, palette.muted,
                Align::kRight);
  canvas.text(area.cut_bottom(12), N_("The model's value"), kSmall, palette.muted, Align::kRight);

  const Study& study = fit.study;
  std::vector<std::pair<double, std::size_t>> values;
  for (std::size_t row = 0; row < study.tables.size();
       row += 1 + (study.tables.size() - 1) / kMostDots) {
    if (const Judgement value = fit.value(model, row)) values.emplace_back(*value, row);
  }
  std::vector<double> across(values.size());
  std::ranges::transform(values, across.begin(), [](const auto& each) { return each.first; });
  const Interval range = padded_range(across);
  const Rect plot{area.left + 32, area.top, area.right - 6, area.bottom - kAxisHeight};
  const Axis x{range.low, range.high, plot.left, plot.right};
  const Axis y{ratings.low, ratings.high, plot.bottom, plot.top};
  Ticks ticks;
  for (Tick& tick : decimal_ticks(x, 22)) add_if_fits(canvas, ticks, std::move(tick));
  draw_x_ticks(canvas, plot, ticks);
  draw_y_ticks(canvas, plot, decimal_ticks(y, 24));
  if (const auto& line = its_fit.line) {
    const auto [low, high] = std::ranges::minmax(values);
    const auto on_line = [&](double value) {
      return Point{x.pixel(value), y.pixel(line->intercept + line->slope * value)};
    };
    canvas.push_clip(plot);
    canvas.line(on_line(low.first), on_line(high.first), {color.faded(0.5F), 1.5});
    canvas.pop_clip();
  }
  if (!its_fit.r()) {
    // A rising line leaves the top left free.
    canvas.text(plot.inset(4, 0).cut_top(18), why_undefined(fit, model), kSmall, palette.warning,
                its_fit.line ? Align::kLeft : Align::kRight);
  }
  std::vector<Dot> dots;
  for (const auto& [value, row] : values) {
    dots.push_back({{x.pixel(value), y.pixel(study.ratings[row])}, row});
    canvas.disc(dots.back().at, values.size() > 60 ? 2 : 4, color.faded(0.8F));
  }
  return dots;
}

// Rings the row under the pointer in every plot.
void draw_hover(Canvas& canvas, Rect bounds, const Study& study, const std::vector<Dot>& dots,
                Point pointer) {
  const auto distance = [&](const Dot& dot) {
    return std::hypot(dot.at.x - pointer.x, dot.at.y - pointer.y);
  };
  const auto nearest = std::ranges::min_element(dots, {}, distance);
  if (nearest == dots.end() || distance(*nearest) > 16) return;
  for (const Dot& dot : dots) {
    if (dot.row == nearest->row)
      canvas.frame(Rect::around(dot.at, 15, 15), {canvas.palette().ink, 1.5}, 7.5);
  }
  const auto [a, b, c, d] = study.tables[nearest->row];
  bounds.top = std::min(pointer.y + 12, bounds.bottom - 50);
  draw_rows_beside(canvas, bounds, nearest->at.x,
                   {{"a, b, c, d", fmt::format("{}, {}, {}, {}", a, b, c, d)},
                    {N_("Rating"), fmt::to_string(study.ratings[nearest->row])}});
}

}  // namespace

float fits_height(const StudyFit& fit, float width) {
  const int across = plots_abreast(fit, width);
  const int down = (static_cast<int>(fit.models.size()) + across - 1) / across;
  return 64 + 222 * static_cast<float>(down);
}

void draw_fits(Canvas& canvas, Rect area, const StudyFit& fit, std::optional<Point> pointer) {
  constexpr float kGap = 14;
  const Rect bounds = area;
  const std::size_t rows = fit.study.ratings.size();
  std::string caption = fit.study.direction == Direction::kPreventive
                            ? N_("A dot is one table. Ratings and values are of prevention.")
                            : N_("A dot is one table.");
  if (rows > kMostDots)
    caption = tr("A sample of the {} is drawn; r² uses them all.",
                 counted(static_cast<std::int64_t>(rows), "table"));
  area.cut_top(canvas.paragraph(area, verdict_on(fit), {13}, canvas.palette().ink), 2);
  canvas.text(area.cut_top(16, 8), caption, {12}, canvas.palette().muted);

  const auto count = static_cast<int>(fit.models.size());
  const int across = plots_abreast(fit, area.width());
  const int down = (count + across - 1) / across;
  const Point size{(area.width() + kGap) / static_cast<float>(across) - kGap,
                   (area.height() + kGap) / static_cast<float>(down) - kGap};
  const Interval ratings = padded_range(fit.study.ratings);
  std::vector<Dot> dots;
  Rect row;
  for (int model = 0; model < count; ++model) {
    if (model % across == 0) row = area.cut_top(size.y, kGap);
    std::ranges::copy(draw_plot(canvas, row.cut_left(size.x, kGap), fit, model, ratings),
                      std::back_inserter(dots));
  }
  if (pointer) draw_hover(canvas, bounds, fit.study, dots, *pointer);
}

}  // namespace lslab
