#include "report/research/sweep_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/research/sweep_text.h"
#include "report/tables.h"

namespace lslab {

const Estimate* SweepView::estimate(int point, int agent) const {
  if (standings[point].empty()) return nullptr;
  return chart.final ? &standings[point][agent].final : &standings[point][agent].mean;
}

std::optional<int> SweepView::best(int agent) const {
  return best_point(sweep, standings, agent, chart.final ? &Standing::final : &Standing::mean);
}

Axis SweepView::value_axis(float from, float to) const {
  std::optional<Interval> range;
  for (int point = 0; point < sweep.size(); ++point) {
    for (int agent = first; agent < end && !standings[point].empty(); ++agent) {
      const double x = estimate(point, agent)->mean;
      range = range ? Interval{std::min(range->low, x), std::max(range->high, x)} : Interval{x, x};
    }
  }
  auto [low, high] = range.value_or(lab().has_log_scale ? Interval{50, 500} : Interval{0, 1});
  if (low == high) high += std::max(0.1 * std::abs(high), 0.1);
  // Where a learner fails it is many times as slow, which would flatten all else.
  return {low, high, from, to, lab().has_log_scale && high > 5 * low};
}

std::string SweepView::caption() const {
  const bool over_seeds = std::ranges::count(sweep.axes(), kSeed.key, &SweepAxis::key) > 0;
  std::string text = capitalised(tr(lab().headline));
  if (chart.final) text = tr("{}, in the last fifth of a run", text);
  if (value_axis(0, 1).logarithmic) text = tr("{} (log scale)", text);
  return over_seeds ? text : tr("{}, seed {}", text, to_text(sweep.base().values[kSeed]));
}

std::vector<ReadoutRow> SweepView::readout(int point) const {
  std::vector<ReadoutRow> rows{{point_text(sweep, point, first)}};
  for (int agent = first; agent < end && !standings[point].empty(); ++agent) {
    const Standing& standing = standings[point][agent];
    std::string name = labels[agent];
    if (standing.diverged > 0)
      name += tr(" ({} diverged)", with_commas(standing.diverged));
    else if (standing.timed_out_share >= 0.01)
      name += tr(" ({} timed out)", percent(standing.timed_out_share));
    rows.push_back({name, with_interval(*estimate(point, agent), lab().measures.front()), agent});
  }
  return rows;
}

std::string SweepView::cautions() const {
  return fmt::format(
      "{}{}", any_standing(standings, &Standing::diverged) ? tr(" Cross: diverged.") : "",
      any_standing(standings, &Standing::often_timed_out) ? tr(" Triangle: 5% or more timed out.")
                                                          : "");
}

bool draw_caution(Canvas& canvas, Point at, const Standing& standing, Color color) {
  if (standing.diverged > 0) {
    canvas.line(at + Point{-3.5, -3.5}, at + Point{3.5, 3.5}, {color, 1.75});
    canvas.line(at + Point{-3.5, 3.5}, at + Point{3.5, -3.5}, {color, 1.75});
  } else if (standing.often_timed_out()) {
    canvas.triangle(at + Point{0, -5.5}, at + Point{5, 3.5}, at + Point{-5, 3.5}, color);
  }
  return standing.diverged > 0 || standing.often_timed_out();
}

}  // namespace lslab
