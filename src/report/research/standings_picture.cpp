#include "report/research/standings_picture.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "report/axis.h"
#include "report/research/standings_table.h"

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
                std::span<const float> shares, Font font, Color color, bool stress_first = false) {
  const float width = row.width();
  for (std::size_t i = 0; i < cells.size(); ++i)
    canvas.text(row.cut_left(shares[i] * width).inset(2, 0), cells[i],
                {font.size, stress_first && i == 0}, color, Align::kRight);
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

struct PairRows {
  Canvas& canvas;
  const Batch& batch;
  Axis differences;
  std::vector<std::string> labels = batch.experiment().labels();
  const Measure& measure = batch.experiment().lab->measures.front();

  void draw_verdict(Rect area, const Pairing& pairing) const {
    canvas.text(area, verdict(batch, pairing, labels), {kCell.size, pairing.better.has_value()},
                pairing.better ? canvas.palette().ink : canvas.palette().warning);
  }

  // Returns where 0 is.
  [[nodiscard]] float draw_difference(Rect area, const Pairing& pairing) const {
    const Palette& palette = canvas.palette();
    const Axis axis = across(differences, area);
    canvas.line({axis.pixel(0), area.top - 3}, {axis.pixel(0), area.bottom + 3}, {palette.muted});
    draw_interval(canvas, area, axis, pairing.difference,
                  pairing.better ? palette.agents.at(*pairing.better).color : palette.muted);
    return axis.pixel(0);
  }

  void draw_table(Rect& column, const std::vector<Pairing>& pairings) const {
    constexpr std::array kShares{0.29F, 0.39F, 0.32F};
    constexpr float kNumbers = 300;
    const Palette& palette = canvas.palette();
    const float verdicts = 0.23F * column.width();
    const float names = name_width(canvas, labels, 0.16F * column.width());
    Rect header = column.cut_top(22);
    header.cut_right(verdicts, 16);
    draw_cells(
        canvas, header.cut_right(kNumbers),
        std::array<std::string, 3>{N_("First − second"), N_("95% interval"), N_("P(first better)")},
        kShares, kSmall, palette.muted);
    for (const std::string_view title : {N_("First"), N_("Second")})
      canvas.text(header.cut_left(names), title, kSmall, palette.muted);
    float zero = 0;
    for (const Pairing& pairing : pairings) {
      Rect row = ruled_row(canvas, column, 24);
      draw_verdict(row.cut_right(verdicts, 16), pairing);
      const std::array cells{difference_text(pairing, measure),
                             interval_text(pairing.difference, measure),
                             percent(pairing.probability_of_improvement)};
      draw_cells(canvas, row.cut_right(kNumbers, 8), cells, kShares, kCell, palette.ink);
      for (const int agent : {pairing.first, pairing.second})
        draw_name(canvas, row.cut_left(names), agent, labels[agent]);
      zero = draw_difference(row, pairing);
    }
    canvas.label({zero, header.centre().y}, "0", kSmall, palette.muted, Align::kCentre);
  }

  void draw_block(Rect& column, const Pairing& pairing) const {
    const Palette& palette = canvas.palette();
    Rect block = ruled_row(canvas, column, 68).inset(0, 4);
    Rect names = block.cut_top(20);
    const float first =
        std::min(canvas.width(labels[pairing.first], kCell) + 36, names.width() / 2 - 20);
    draw_name(canvas, names.cut_left(first), pairing.first, labels[pairing.first]);
    canvas.text(names.cut_left(44), tr("minus"), kCell, palette.muted);
    draw_name(canvas, names, pairing.second, labels[pairing.second]);
    canvas.text(
        block.cut_top(20),
        tr("{} (95% interval {}), P = {}", difference_text(pairing, measure),
           interval_text(pairing.difference, measure), percent(pairing.probability_of_improvement)),
        kCell, palette.ink);
    draw_verdict(block, pairing);
  }
};

}  // namespace

void draw_standings(Canvas& canvas, Rect& column, const Batch& batch,
                    const std::vector<Standing>& standings) {
  const Palette& palette = canvas.palette();
  const Lab& lab = *batch.experiment().lab;
  const Measure& measure = lab.measures.front();
  const auto labels = batch.experiment().labels();
  const bool wide = column.width() >= kWide;
  const std::size_t count = lab.can_time_out ? 4 : 3;
  const std::array shares = lab.can_time_out ? std::array{0.27F, 0.28F, 0.27F, 0.18F}
                                             : std::array{0.33F, 0.34F, 0.33F, 0.F};
  const float numbers = wide ? std::clamp(0.6F * column.width(), 490.F, 560.F) : column.width();
  const float names =
      wide ? name_width(canvas, labels, 0.28F * column.width()) : 0.55F * column.width();

  const std::array<std::string, 4> titles{
      N_("Mean"), wide ? N_("Interquartile mean") : "IQM",
      wide ? capitalised(final_stretch(batch)) : N_("Last fifth"), N_("Timed out")};
  Rect header = column.cut_top(22);
  draw_cells(canvas, header.cut_right(numbers, 8), std::span(titles).first(count), shares, kSmall,
             palette.muted);
  std::vector<Estimate> means(standings.size());
  std::ranges::transform(standings, means.begin(), &Standing::mean);
  const Axis axis = axis_over(means, false);
  header.cut_left(names);
  if (wide && header.width() > 110) {
    canvas.text(header, with_decimals(axis.low, measure.decimals), kSmall, palette.muted);
    canvas.text(header, with_decimals(axis.high, measure.decimals), kSmall, palette.muted,
                Align::kRight);
  }

  for (int agent = 0; agent < std::ssize(standings); ++agent) {
    const Standing& standing = standings[agent];
    Rect row = ruled_row(canvas, column, wide ? 34 : 54);
    std::vector<std::string> figures;
    std::vector<std::string> intervals;
    for (const Estimate& each : {standing.mean, standing.interquartile_mean, standing.final}) {
      figures.push_back(with_decimals(each.mean, measure.decimals));
      intervals.push_back(interval_text(each, measure));
    }
    if (lab.can_time_out) figures.push_back(percent(standing.timed_out_share));
    Rect cells = wide ? row.cut_right(numbers, 8) : row.cut_bottom(34);
    draw_cells(canvas, cells.cut_top(19), figures, shares, kCell, palette.ink, true);
    draw_cells(canvas, cells, intervals, shares, kSmall, palette.muted);
    draw_name(canvas, row.cut_left(names), agent, labels[agent]);
    if (row.width() > 50)
      draw_interval(canvas, row, across(axis, row), standing.mean, palette.agents.at(agent).color);
    if (const std::string lack = lack_of_value(batch.tallies()[agent]); !lack.empty())
      column.cut_top(
          canvas.paragraph(column, tr("{}. There it counts as R.", lack), kSmall, palette.warning),
          3);
    if (standing.diverged == 0) continue;
    std::string warning = divergence(standing.diverged, batch.tallies()[agent].runs());
    if (lab.can_time_out)
      warning = tr("{}. From then on their episodes count as the step cap.", warning);
    column.cut_top(canvas.paragraph(column, warning, kSmall, palette.warning), 3);
  }
}

void draw_pairings(Canvas& canvas, Rect& column, const Batch& batch,
                   const std::vector<Pairing>& pairings) {
  if (pairings.empty()) return;
  std::vector<Estimate> differences(pairings.size());
  std::ranges::transform(pairings, differences.begin(), &Pairing::difference);
  const PairRows rows{canvas, batch, axis_over(differences, true)};
  if (column.width() >= kWide + 120) return rows.draw_table(column, pairings);
  for (const Pairing& pairing : pairings) rows.draw_block(column, pairing);
}

}  // namespace lslab
