#include <algorithm>

#include "core/text.h"
#include "labs/bandit/choices/pictures/charts.h"
#include "report/axis.h"

namespace lslab::choices {
namespace {

constexpr float kRankRow = 30;
constexpr float kRankHeader = 20;

std::vector<double> gaps_of(const Analysis& analysis, int model) {
  std::vector<double> gaps;
  gaps.reserve(analysis.fits.size());
  for (const PersonFit& person : analysis.fits)
    gaps.push_back(person.models.at(model).bic - person.models.at(analysis.ranking->leader).bic);
  return gaps;
}

// Every mean with its interval, and most of the people.
Interval range_of_gaps(const Analysis& analysis) {
  std::vector<double> all;
  Interval range{-1, 1};
  for (int model = 0; model < analysis.method.count(); ++model) {
    std::ranges::copy(gaps_of(analysis, model), std::back_inserter(all));
    const Estimate& gap = analysis.ranking->ranks[model].from_leader.bic;
    const Interval ends = gap.ci95.value_or(Interval{gap.mean, gap.mean});
    range = {std::min(range.low, ends.low), std::max(range.high, ends.high)};
  }
  std::ranges::sort(all);
  const std::size_t tail = all.size() / 25;
  range = {std::min(range.low, all[tail]), std::max(range.high, all[all.size() - 1 - tail])};
  const double margin = 0.05 * (range.high - range.low);
  return {range.low - margin, range.high + margin};
}

void draw_gap(Canvas& canvas, const Axis& axis, float y, const Analysis& analysis, int model) {
  constexpr std::size_t kMostDots = 200;
  const Color color = look_of(canvas, analysis.method.models[model]).color;
  const std::vector<double> gaps = gaps_of(analysis, model);
  for (std::size_t i = 0; model != analysis.ranking->leader && i < gaps.size();
       i += 1 + gaps.size() / kMostDots) {
    const float beyond = (gaps[i] > axis.high ? 1.F : 0.F) - (gaps[i] < axis.low ? 1.F : 0.F);
    canvas.mark({axis.clamped_pixel(gaps[i]), y + 9 * scattered(i)}, {beyond, 0}, 2,
                color.faded(0.4F));
  }
  const Estimate& gap = analysis.ranking->ranks[model].from_leader.bic;
  if (gap.ci95)
    canvas.line({axis.pixel(gap.ci95->low), y}, {axis.pixel(gap.ci95->high), y},
                {canvas.palette().ink, 2});
  canvas.disc({axis.pixel(gap.mean), y}, 5, canvas.palette().ink);
  canvas.disc({axis.pixel(gap.mean), y}, 3.5, color);
}

}  // namespace

float ranking_height(const Analysis& analysis) {
  return kRankHeader + kRankRow * static_cast<float>(analysis.method.count()) + kAxisHeight + 16;
}

void draw_ranking(Canvas& canvas, Rect area, const Analysis& analysis) {
  const Palette& palette = canvas.palette();
  const Ranking& ranking = *analysis.ranking;
  const bool roomy = area.width() > 560;
  const float names = roomy ? 142 : 46;
  const float cell = roomy ? 62 : 52;
  canvas.text(area.cut_bottom(16),
              N_("BIC behind the leader: a dot for each person, and their mean"), kSmall,
              palette.muted, Align::kCentre);
  const Rect plot{area.left + names + 6, area.top + kRankHeader, area.right - 3 * cell - 8,
                  area.bottom - kAxisHeight};
  const auto [low, high] = range_of_gaps(analysis);
  const Axis axis{low, high, plot.left, plot.right};
  draw_x_ticks(canvas, plot, decimal_ticks(axis, 40));
  canvas.line({axis.pixel(0), plot.top}, {axis.pixel(0), plot.bottom}, {palette.muted});
  Rect header = area.cut_top(kRankHeader);
  for (const char* title : {N_("Best for"), N_("Held out"), "BIC"})
    canvas.text(header.cut_right(cell), title, kSmall, palette.muted, Align::kRight);
  for (const int model : ranking.by_bic()) {
    const Rank& rank = ranking.ranks[model];
    const ChoiceModel& own = analysis.method.models[model];
    Rect row = area.cut_top(kRankRow);
    if (ranking.winner() == model) canvas.box(row.inset(-4, 1), palette.success.faded(0.12F), 5);
    const Font font{13, rank.contends};
    canvas.text(row.cut_left(names), roomy ? own.title : own.short_title, font, palette.ink);
    for (const std::string& text :
         {with_commas(rank.best_for), with_decimals(rank.held_out, 1), with_decimals(rank.bic, 1)})
      canvas.text(row.cut_right(cell), text, font, palette.ink, Align::kRight);
    draw_gap(canvas, axis, row.centre().y, analysis, model);
  }
}

}  // namespace lslab::choices
