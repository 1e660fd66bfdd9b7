#include "labs/grid/pictures/feature_chart.h"

#include <algorithm>
#include <array>

#include "core/language.h"
#include "core/text.h"
#include "labs/grid/engine/grid_lab.h"
#include "report/axis.h"

namespace lslab {

void draw_feature_chart(Canvas& canvas, Rect area, std::span<const SizeAt> run,
                        const Tally& all_runs, Color color) {
  static constexpr std::array<float, 2> kDashed{5, 4};
  const Palette& palette = canvas.palette();
  const Stroke of_run{color, 2};
  const Stroke of_all{palette.muted, 1.5, kDashed};
  const Stroke of_need{palette.reference, 1.5};
  Rect key = area.cut_top(16, 8);
  for (const auto& [stroke, name] : {std::pair<Stroke, std::string>{of_run, N_("This run")},
                                     {of_all, N_("Mean of all runs")},
                                     {of_need, tr("{} needed", kFeaturesNeeded)}}) {
    const Rect sample = key.cut_left(16, 4);
    canvas.line({sample.left, sample.centre().y}, {sample.right, sample.centre().y}, stroke);
    canvas.text(key.cut_left(canvas.width(name, kSmall), 12), name, kSmall, palette.muted);
  }

  const CurveShape& shape = all_runs.shape();
  std::vector<double> means(all_runs.runs() > 0 ? shape.points : 0);
  double most = 2 * kFeaturesNeeded;
  for (int point = 0; point < std::ssize(means); ++point)
    most = std::max(most, means[point] = all_runs.at(kFeatures, point).mean);
  for (const SizeAt& sample : run) most = std::max<double>(most, sample.size);

  const Rect plot{area.left + kTickLabelWidth, area.top, area.right - 10,
                  area.bottom - kAxisHeight};
  // Most of it happens in the first few hundred steps.
  const Axis x{1, std::max(10.0, 1.0 * shape.length), plot.left, plot.right, true};
  const Axis y{0, 1.08 * most, plot.bottom, plot.top};
  draw_y_ticks(canvas, plot, whole_ticks(y, 22));
  draw_period_axis(canvas, plot, x, N_("step"));
  canvas.line({plot.left, y.pixel(kFeaturesNeeded)}, {plot.right, y.pixel(kFeaturesNeeded)},
              of_need);
  std::vector<Point> points;
  points.reserve(std::max(means.size(), run.size()));
  for (int point = 0; point < std::ssize(means); ++point)
    points.push_back({x.pixel(shape.before(point + 1)), y.pixel(means[point])});
  canvas.polyline(points, of_all);
  points.clear();
  for (const SizeAt& sample : run) points.push_back({x.pixel(sample.step), y.pixel(sample.size)});
  canvas.polyline(points, of_run);
  if (!points.empty()) canvas.disc(points.back(), 3.5, color);
}

}  // namespace lslab
