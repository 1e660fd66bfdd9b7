#include <algorithm>

#include "labs/bandit/choices/pictures/charts.h"
#include "labs/bandit/choices/pictures/words.h"
#include "report/axis.h"

namespace lslab::choices {
namespace {

constexpr float kStayRow = 22;
constexpr float kPeopleRow = 34;

struct Curve {
  std::vector<double> trials;
  std::vector<Estimate> shares;
};

Curve best_choices_of(const Analysis& analysis, int model) {
  const Design& design = analysis.choices->design;
  const int length = Conduct::trials_per_stage(design);
  Curve curve;
  for (int stage = 0; stage < Conduct::kStages; ++stage) {
    const auto share = mean_share(analysis, model, best_in(stage));
    if (!share) continue;
    curve.trials.push_back((1 + stage * length + std::min((stage + 1) * length, design.longest)) /
                           2.0);
    curve.shares.push_back(*share);
  }
  return curve;
}

// Takes its own height off the bottom of `area`.
void draw_legend(Canvas& canvas, Rect& area, const Method& method, int focus) {
  const int across = std::max(1, static_cast<int>(area.width() / 84));
  const int down = method.count() / across + 1;
  Rect legend = area.cut_bottom(17 * static_cast<float>(down), 4);
  Rect row;
  for (int model = -1; model < method.count(); ++model) {
    if ((model + 1) % across == 0) row = legend.cut_top(17);
    Rect cell = row.cut_left(area.width() / static_cast<float>(across));
    const Rect line = cell.cut_left(24, 5);
    const float y = line.centre().y;
    if (model < 0) canvas.disc(line.centre(), 3.5, canvas.palette().ink);
    if (model >= 0)
      canvas.line({line.left, y}, {line.right, y}, look_of(canvas, method.models[model]));
    canvas.text(cell, model < 0 ? N_("People") : method.models[model].short_title,
                {kSmall.size, model == focus}, canvas.palette().ink);
  }
}

void draw_stays(Canvas& canvas, Rect area, const Analysis& analysis, bool win) {
  constexpr std::size_t kMostDots = 200;
  const Palette& palette = canvas.palette();
  canvas.text(area.cut_top(20), win ? N_("After a win") : N_("After a loss"), kBody, palette.ink,
              Align::kCentre);
  area.cut_bottom(kAxisHeight);
  const std::vector<double> people = shares_of(analysis, -1, stays_after(win));
  if (people.empty()) return;
  std::vector<std::optional<Estimate>> means;
  double least = std::ranges::min(people);
  for (int model = -1; model < analysis.method.count(); ++model)
    least = std::min(least, means.emplace_back(mean_share(analysis, model, stays_after(win)))
                                .value_or(Estimate{1})
                                .mean);
  const Axis axis{std::clamp(least - 0.04, 0.0, 0.8), 1, area.left + 4, area.right - 8};
  draw_x_ticks(canvas, area, decimal_ticks(axis, 40, true));
  if (const auto& ends = means[0]->ci95)
    canvas.box(
        {axis.clamped_pixel(ends->low), area.top, axis.clamped_pixel(ends->high), area.bottom},
        palette.ink.faded(0.1F), 0);
  const float y = area.cut_top(kPeopleRow).centre().y;
  for (std::size_t i = 0; i < people.size(); i += 1 + people.size() / kMostDots)
    canvas.disc({axis.pixel(people[i]), y + 12 * scattered(i)}, 2, palette.ink.faded(0.3F));
  canvas.disc({axis.pixel(means[0]->mean), y}, 5, palette.ink);
  for (int model = 0; model < analysis.method.count(); ++model) {
    const float own = area.cut_top(kStayRow).centre().y;
    if (const auto& mean = means[model + 1])
      canvas.disc({axis.pixel(mean->mean), own}, 4.5,
                  look_of(canvas, analysis.method.models[model]).color);
  }
}

}  // namespace

void draw_best_choices(Canvas& canvas, Rect area, const Analysis& analysis, int focus) {
  const Palette& palette = canvas.palette();
  std::vector<Curve> curves;
  Interval range{1, 0};
  for (int model = -1; model < analysis.method.count(); ++model) {
    for (const auto& [mean, ci95] : curves.emplace_back(best_choices_of(analysis, model)).shares) {
      const Interval ends = model < 0 && ci95 ? *ci95 : Interval{mean, mean};
      range = {std::min(range.low, ends.low), std::max(range.high, ends.high)};
    }
  }
  const Curve& people = curves.front();
  if (people.trials.empty()) {
    canvas.paragraph(area, N_("No arm is better than another here."), kBody, palette.muted);
    return;
  }
  draw_legend(canvas, area, analysis.method, focus);
  canvas.text(area.cut_top(16, 6), N_("Choices of the best arm"), kSmall, palette.muted);
  const Rect plot{area.left + kTickLabelWidth, area.top, area.right - 8, area.bottom - kAxisHeight};
  const Axis x = all_periods(plot, analysis.choices->design.longest);
  const Axis y{std::max(0.0, range.low - 0.03), std::min(1.0, range.high + 0.03), plot.bottom,
               plot.top};
  draw_y_ticks(canvas, plot, decimal_ticks(y, 28, true));
  draw_period_axis(canvas, plot, x, N_("trial"));
  const auto points_of = [&](const Curve& curve, double Interval::* end) {
    std::vector<Point> points;
    for (std::size_t i = 0; i < curve.trials.size(); ++i) {
      const auto& [mean, ci95] = curve.shares[i];
      points.push_back(
          {x.pixel(curve.trials[i]), y.pixel(end != nullptr && ci95 ? *ci95.*end : mean)});
    }
    return points;
  };
  if (people.trials.size() > 1)
    canvas.band(points_of(people, &Interval::high), points_of(people, &Interval::low),
                palette.ink.faded(0.1F));
  for (int model = 0; model < analysis.method.count() && people.trials.size() > 1; ++model) {
    Stroke stroke = look_of(canvas, analysis.method.models[model]);
    stroke.width = model == focus ? 3 : 1.5;
    canvas.polyline(points_of(curves[model + 1], nullptr), stroke);
  }
  for (const Point point : points_of(people, nullptr)) canvas.disc(point, 3.5, palette.ink);
}

float staying_height(const Analysis& analysis) {
  return 20 + kPeopleRow + kStayRow * static_cast<float>(analysis.method.count()) + kAxisHeight +
         16;
}

void draw_staying(Canvas& canvas, Rect area, const Analysis& analysis) {
  const Palette& palette = canvas.palette();
  Rect names = area.cut_left(52, 4);
  canvas.text(area.cut_bottom(16), N_("Choices that repeat the last"), kSmall, palette.muted,
              Align::kCentre);
  names.cut_top(20);
  canvas.text(names.cut_top(kPeopleRow), N_("People"), kStrong, palette.ink);
  for (const ChoiceModel& model : analysis.method.models)
    canvas.text(names.cut_top(kStayRow), model.short_title, kBody, palette.ink);
  draw_stays(canvas, area.cut_left(area.width() / 2 - 10, 20), analysis, true);
  draw_stays(canvas, area, analysis, false);
}

}  // namespace lslab::choices
