#include "labs/episodic/pictures/reference_chart.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/pictures/outcome_text.h"
#include "report/tables.h"

namespace lslab {
namespace {

using History = std::span<const EpisodeSummary>;

// A long run is thinned to about two episodes a pixel.
int stride_for(const Axis& episodes) {
  return std::max(
      1, static_cast<int>(episodes.high / std::max(1.F, 2 * (episodes.end - episodes.start))));
}

double searching_share(History part) {
  double searching = 0;
  double steps = 0;
  for (const EpisodeSummary& episode : part) {
    searching += episode.searching_steps;
    steps += episode.outcome.steps;
  }
  return searching / std::max(steps, 1.0);
}

// A time-out never reached the goal, and is drawn there.
double achieved_rate(const EpisodeSummary& episode, Pay pay) {
  return episode.outcome.reached_goal ? episode.outcome.reward / episode.outcome.steps
                                      : pay.each_step;
}

void draw_achieved(Canvas& canvas, const ReferencePlot& plot, History history, Color color) {
  const Axis& x = plot.plot.periods;
  const float radius = x.high > 100 ? 1.5F : 2.6F;
  for (int e = 0; e < std::ssize(history); e += stride_for(x)) {
    canvas.disc({x.pixel(e + 1), plot.rates.pixel(achieved_rate(history[e], plot.rates.pay()))},
                radius, color);
  }
}

// Returns the line's height at its right end.
float draw_aspiration(Canvas& canvas, const ReferencePlot& plot, const ReferenceChart& chart) {
  const Axis& x = plot.plot.periods;
  std::vector<Point> points;
  if (chart.dragged) points.push_back({x.start, plot.rates.pixel(*chart.dragged)});
  for (int e = 0; !chart.dragged && e < std::ssize(chart.history); e += stride_for(x)) {
    const Point next{
        x.pixel(e + 1),
        plot.rates.pixel(chart.history[e].reference.value_or(chart.task.pay.each_step))};
    if (!points.empty() && points.back().y == next.y) continue;
    if (!points.empty()) points.push_back({next.x, points.back().y});
    points.push_back(next);
  }
  points.push_back({x.end + 6, points.back().y});
  // Wider than the dots, so that it still shows when the agent achieves just what it aims for.
  const Color color = canvas.palette().reference.faded(0.5F);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const bool level = points[i - 1].y == points[i].y;
    canvas.line(points[i - 1], points[i], {color, level ? 7 : 1.5F});
  }
  return points.back().y;
}

void draw_handle(Canvas& canvas, Rect handle) {
  const Palette& palette = canvas.palette();
  canvas.box(handle, palette.reference, 6);
  const Point grip = handle.cut_right(15).centre() - Point{2, 0};
  canvas.text(handle.inset(3, 0), "R_{c}", {12, true}, palette.panel, Align::kRight);
  canvas.triangle(grip + Point{0, -7}, grip + Point{3.5, -2}, grip + Point{-3.5, -2},
                  palette.panel);
  canvas.triangle(grip + Point{0, 7}, grip + Point{-3.5, 2}, grip + Point{3.5, 2}, palette.panel);
}

void draw_searching(Canvas& canvas, Rect strip, const Axis& x, History history) {
  const Palette& palette = canvas.palette();
  canvas.box(strip, palette.control, 0);
  canvas.label({strip.left - 6, strip.top + 5}, "100%", kSmall, palette.reference, Align::kRight);
  // Each bar is a few pixels wide, and pools the episodes under it.
  const std::size_t pool = std::max(1.0, 3 * x.high / std::max(1.F, strip.width()));
  std::vector<Point> upper;
  std::vector<Point> lower;
  for (std::size_t e = 0; e < history.size(); e += pool) {
    const History part = history.subspan(e, std::min(pool, history.size() - e));
    const float y = strip.bottom - static_cast<float>(searching_share(part)) * strip.height();
    for (const std::size_t edge : {e, e + part.size()}) {
      upper.push_back({x.clamped_pixel(static_cast<double>(edge) + 0.5), y});
      lower.push_back({upper.back().x, strip.bottom});
    }
  }
  canvas.band(upper, lower, palette.reference.faded(0.4F));
}

void draw_key(Canvas& canvas, Rect row, const ReferenceChart& chart, bool has_reference) {
  const Palette& palette = canvas.palette();
  const auto word = [&](std::string_view text) {
    canvas.text(row.cut_left(std::min(canvas.width(text, kSmall), row.width()), 10), text, kSmall,
                palette.muted);
  };
  word(N_("Steps to the goal:"));
  canvas.disc(row.cut_left(6, 4).centre(), 3, palette.agents.at(chart.agent).color);
  word(tr("achieved"));
  if (has_reference) {
    canvas.box(Rect::around(row.cut_left(12, 4).centre(), 12, 6), palette.reference.faded(0.5F), 0);
    word(N_("aimed for"));
  }
  if (chart.dragged) {
    canvas.disc(row.cut_left(6, 4).centre(), 3, palette.muted.faded(0.5F));
    word(tr("before"));
  }
}

void draw_hover(Canvas& canvas, const PeriodPlot& plot, History history, Pay pay, Point pointer) {
  const auto index = static_cast<std::size_t>(std::lround(plot.periods.value(pointer.x)) - 1);
  if (index >= history.size()) return;
  const EpisodeSummary& episode = history[index];
  std::vector<ReadoutRow> rows{{tr("Episode {}", with_commas(static_cast<int>(index) + 1))},
                               {N_("Achieved"), describe(episode)}};
  if (episode.reference) {
    rows.push_back({N_("Aimed for"), as_steps(*episode.reference, pay)});
    rows.push_back({N_("Searching"), percent(searching_share({&episode, 1}))});
  }
  draw_readout(canvas, plot.area, pointer.x, rows);
}

}  // namespace

ReferencePlot draw_reference_chart(Canvas& canvas, Rect area, const ReferenceChart& chart) {
  const Palette& palette = canvas.palette();
  const bool has_reference =
      chart.dragged || (!chart.history.empty() && chart.history[0].reference);
  draw_key(canvas, area.cut_top(16, 6), chart, has_reference);

  const Rect whole{area.left + kTickLabelWidth, area.top,
                   area.right - (has_reference ? 42.F : 10.F), area.bottom - kAxisHeight};
  Rect upper = whole;
  const Rect strip = has_reference ? upper.cut_bottom(0.16F * whole.height(), 22) : Rect{};
  // The scale follows the link's own run alone, so that it holds still under a drag.
  double highest = chart.task.pay.rate(20);
  for (const EpisodeSummary& episode : chart.dragged ? chart.before : chart.history) {
    highest = std::max(
        {highest, achieved_rate(episode, chart.task.pay), episode.reference.value_or(highest)});
  }
  ReferencePlot plot{{whole, all_periods(whole, chart.episodes)},
                     {chart.task, chart.task.pay.each_step, highest, upper.top, upper.bottom}};

  draw_y_ticks(canvas, upper, plot.rates.ticks(17));
  draw_period_axis(canvas, whole, plot.plot.periods, N_("episode"));
  draw_achieved(canvas, plot, chart.before, palette.muted.faded(0.3F));

  if (has_reference) {
    draw_searching(canvas, strip, plot.plot.periods, chart.history);
    canvas.label({strip.left + 6, strip.top - 10}, N_("Share of steps spent searching"), kSmall,
                 palette.reference);
    plot.handle = Rect::around({whole.right + 24, draw_aspiration(canvas, plot, chart)}, 36, 22);
    if (chart.draggable) {
      draw_handle(canvas, *plot.handle);
    } else {
      canvas.text(*plot.handle, "R_{c}", kStrong, palette.reference, Align::kCentre);
    }
  }
  draw_achieved(canvas, plot, chart.history, palette.agents.at(chart.agent).color);
  draw_period_marker(canvas, whole, plot.plot.periods, chart.marked_episode);
  if (chart.pointer && whole.contains(*chart.pointer)) {
    draw_hover(canvas, plot.plot, chart.history, chart.task.pay, *chart.pointer);
  }
  return plot;
}

}  // namespace lslab
