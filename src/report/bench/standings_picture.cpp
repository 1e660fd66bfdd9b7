#include "report/bench/standings_picture.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "report/axis.h"
#include "report/bench/standings_table.h"

namespace lslab {
namespace {

constexpr float kWide = 680;  // narrower, a row takes several lines
constexpr Font kCell{12.5};

// Over all of `estimates` and their intervals, and 0 if asked.
Axis axis_over(const std::vector<Estimate>& estimates, bool with_zero) {
  Axis axis{with_zero ? 0 : estimates.front().mean, with_zero ? 0 : estimates.front().mean};
  for (const auto& [mean, ci95] : estimates) {
    axis.low = std::min(axis.low, ci95 ? ci95->low : mean);
    axis.high = std::max(axis.high, ci95 ? ci95->high : mean);
  }
  if (axis.low == axis.high) axis = {axis.low - 1, axis.high + 1};
  return axis;
}

Axis across(Axis axis, Rect area) {
  axis.start = area.left + 8;
  axis.end = area.right - 8;
  return axis;
}

void draw_interval(Canvas& canvas, Rect area, const Axis& axis, const Estimate& estimate,
                   Color color) {
  const float y = area.centre().y;
  canvas.line({area.left, y}, {area.right, y}, {canvas.palette().rule});
  if (estimate.ci95)
    canvas.box({axis.pixel(estimate.ci95->low), y - 4, axis.pixel(estimate.ci95->high), y + 4},
               color.faded(0.4F), 2);
  canvas.disc({axis.pixel(estimate.mean), y}, 3.5, color);
}

void draw_name(Canvas& canvas, Rect area, int agent, const std::string& label) {
  canvas.swatch(area, agent);
  canvas.text(area, label, kCell, canvas.palette().ink);
}

void draw_cells(Canvas& canvas, Rect row, std::span<const std::string> cells,
                std::span<const float> shares, Font font, Color color) {
  const float width = row.width();
  for (std::size_t i = 0; i < cells.size(); ++i)
    canvas.text(row.cut_left(shares[i] * width).inset(2, 0), cells[i], font, color, Align::kRight);
}

Rect ruled_row(Canvas& canvas, Rect& column, float height) {
  canvas.box(column.cut_top(1, 3), canvas.palette().rule.faded(0.7F), 0);
  return column.cut_top(height, 3);
}

float name_width(const Canvas& canvas, const std::vector<std::string>& labels, float most) {
  float width = 0;
  for (const std::string& label : labels) width = std::max(width, canvas.width(label, kCell) + 40);
  return std::min(width, most);
}

}  // namespace

void draw_standings(Canvas& canvas, Rect& column, const Batch& batch,
                    const std::vector<Standing>& standings) {
  const Palette& palette = canvas.palette();
  const Lab& lab = *batch.experiment().lab;
  const Measure& measure = lab.measures.front();
  const auto labels = batch.experiment().labels();
  const bool wide = column.width() >= kWide;
  const std::size_t count = lab.has_episodes ? 5 : 4;
  const std::array shares = lab.has_episodes ? std::array{0.12F, 0.27F, 0.21F, 0.22F, 0.18F}
                                             : std::array{0.14F, 0.34F, 0.26F, 0.26F, 0.F};
  const float numbers = wide ? std::min(0.6F * column.width(), 560.F) : column.width();
  const float names =
      wide ? name_width(canvas, labels, 0.28F * column.width()) : 0.55F * column.width();

  const std::array<std::string, 5> titles{
      "Mean", "95% interval", wide ? "Interquartile mean" : "IQM",
      wide ? capitalised(final_stretch(batch)) : "Last fifth", "Timed out"};
  draw_cells(canvas, column.cut_top(22).cut_right(numbers), std::span(titles).first(count), shares,
             kSmall, palette.muted);
  std::vector<Estimate> means(standings.size());
  std::ranges::transform(standings, means.begin(), &Standing::mean);
  const Axis axis = axis_over(means, false);

  for (int agent = 0; agent < std::ssize(standings); ++agent) {
    const Standing& standing = standings[agent];
    Rect row = ruled_row(canvas, column, wide ? 24 : 42);
    const std::array cells{with_decimals(standing.mean.mean, measure.decimals),
                           interval_text(standing.mean, measure),
                           with_margin(standing.interquartile_mean, measure),
                           with_margin(standing.final, measure), percent(standing.timed_out_share)};
    draw_cells(canvas, wide ? row.cut_right(numbers, 8) : row.cut_bottom(20),
               std::span(cells).first(count), shares, kCell, palette.ink);
    draw_name(canvas, row.cut_left(names), agent, labels[agent]);
    draw_interval(canvas, row, across(axis, row), standing.mean, palette.agents.at(agent).color);
    if (standing.diverged == 0) continue;
    column.cut_top(canvas.paragraph(column,
                                    divergence(standing.diverged, batch.tallies()[agent].runs()) +
                                        ". From then on their episodes count as the step cap.",
                                    kSmall, palette.warning),
                   3);
  }
}

void draw_pairings(Canvas& canvas, Rect& column, const Batch& batch,
                   const std::vector<Pairing>& pairings) {
  if (pairings.empty()) return;
  const Palette& palette = canvas.palette();
  const Measure& measure = batch.experiment().lab->measures.front();
  const auto labels = batch.experiment().labels();
  const bool wide = column.width() >= kWide + 120;
  constexpr std::array kShares{0.27F, 0.42F, 0.31F};
  const float numbers = wide ? 290 : column.width();
  const float verdicts = 0.21F * column.width();
  const float names =
      wide ? name_width(canvas, labels, 0.16F * column.width()) : column.width() / 2;

  Rect header = column.cut_top(22);
  if (wide) header.cut_right(verdicts, 16);
  draw_cells(canvas, header.cut_right(numbers),
             std::array<std::string, 3>{"First − second", "95% interval", "P(first better)"},
             kShares, kSmall, palette.muted);
  for (const std::string_view title : {"First", "Second"}) {
    if (wide) canvas.text(header.cut_left(names), title, kSmall, palette.muted);
  }
  std::vector<Estimate> differences(pairings.size());
  std::ranges::transform(pairings, differences.begin(), &Pairing::difference);
  const Axis whole = axis_over(differences, true);

  for (const Pairing& pairing : pairings) {
    Rect row = ruled_row(canvas, column, wide ? 24 : 62);
    Rect last_line = wide ? row : row.cut_bottom(20);
    canvas.text(
        wide ? row.cut_right(verdicts, 16) : last_line.cut_left(0.62F * last_line.width(), 6),
        verdict(batch, pairing, labels), {kCell.size, pairing.better.has_value()},
        pairing.better ? palette.ink : palette.warning);
    const std::array cells{difference_text(pairing, measure),
                           interval_text(pairing.difference, measure),
                           percent(pairing.probability_of_improvement)};
    draw_cells(canvas, wide ? row.cut_right(numbers, 8) : row.cut_bottom(20), cells, kShares, kCell,
               palette.ink);
    for (const int agent : {pairing.first, pairing.second})
      draw_name(canvas, row.cut_left(names), agent, labels[agent]);
    const Rect plot = wide ? row : last_line;
    const Axis axis = across(whole, plot);
    canvas.line({axis.pixel(0), plot.top - 3}, {axis.pixel(0), plot.bottom + 3}, {palette.muted});
    if (wide && &pairing == &pairings.front())
      canvas.label({axis.pixel(0), header.centre().y}, "0", kSmall, palette.muted, Align::kCentre);
    draw_interval(canvas, plot, axis, pairing.difference,
                  pairing.better ? palette.agents.at(*pairing.better).color : palette.muted);
  }
}

}  // namespace lslab
