#include "report/figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "experiment/link.h"
#include "report/bench/sweep_chart.h"
#include "report/learning_chart.h"
#include "report/svg_canvas.h"

namespace lslab {
namespace {

constexpr float kWidth = 680;
constexpr float kHeight = 420;
constexpr float kMargin = 12;

Rect inside(Point size) { return Rect{0, 0, size.x, size.y}.inset(kMargin, kMargin); }

}  // namespace

std::string curves_svg(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  SvgCanvas canvas(palette_for(experiment, false));
  const Point size{kWidth,
                   kHeight + 17 * std::floor(static_cast<float>(experiment.agent_count()) / 2)};
  draw_learning_chart(canvas, inside(size), batch, {first_view(experiment)});
  return canvas.document(size, fmt::format("{}: learning curves", experiment.lab->title),
                         to_link(experiment));
}

std::string sweep_svg(const Sweep& sweep, const SweepStandings& standings, std::string_view link) {
  SvgCanvas canvas(palette_for(sweep.base(), false));
  const bool three_abreast = sweep.axes().size() == 2 && sweep.base().agent_count() % 3 == 0;
  const float width = three_abreast ? 1.5F * kWidth : kWidth;
  const Point size{
      width, std::ceil(std::max(kHeight, sweep_height(sweep, width - 2 * kMargin) + 2 * kMargin))};
  draw_sweep(canvas, inside(size), sweep, standings, {});
  return canvas.document(
      size, fmt::format("{}: {}", sweep.base().lab->title, sweep.axes().front().title()), link);
}

}  // namespace lslab
