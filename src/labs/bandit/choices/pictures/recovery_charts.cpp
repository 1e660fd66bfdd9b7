#include <algorithm>

#include "core/text.h"
#include "labs/bandit/choices/pictures/charts.h"
#include "labs/bandit/choices/pictures/words.h"

namespace lslab::choices {
namespace {

constexpr float kRecoveryRow = 34;

}  // namespace

float recovery_height(const Analysis& analysis) {
  return 40 + kRecoveryRow * static_cast<float>(analysis.method.count());
}

void draw_confusion(Canvas& canvas, Rect area, const Analysis& analysis) {
  const Palette& palette = canvas.palette();
  const TextRows table = describe_confusion(analysis).table;
  const int count = analysis.method.count();
  canvas.text(area.cut_top(20),
              N_("A row's model played. Across: the share of people whom each model fits best."),
              kSmall, palette.muted);
  const float names = area.width() > 480 ? 124 : 92;
  const float width = (area.width() - names) / static_cast<float>(count);
  Rect header = area.cut_top(20);
  header.cut_left(names);
  for (const ChoiceModel& model : analysis.method.models)
    canvas.text(header.cut_left(width), model.short_title, kSmall, palette.ink, Align::kCentre);
  for (int truth = 0; truth < count; ++truth) {
    const Recovery& recovery = analysis.recoveries[truth];
    Rect row = area.cut_top(kRecoveryRow);
    Rect name = row.cut_left(names - 4, 4);
    canvas.text(name.cut_top(18), analysis.method.models[truth].short_title, kStrong, palette.ink);
    const Color of_doubt = recovery.ranking.ranks[truth].contends ? palette.muted : palette.warning;
    canvas.text(name.cut_top(13), table[truth + 1].back(), kSmall,
                recovery.ranking.winner() == truth ? palette.success : of_doubt);
    for (int model = 0; model < count; ++model) {
      const Rect cell = row.cut_left(width).inset(1, 1);
      const double share = recovery.best_shares[model];
      canvas.box(cell,
                 palette.looks.at(kBlue).color.faded(0.04F + 0.56F * static_cast<float>(share)), 3);
      if (model == truth) canvas.frame(cell, {palette.ink, 1.25}, 3);
      canvas.text(cell, table[truth + 1][model + 1], {12, model == truth}, palette.ink,
                  Align::kCentre);
    }
  }
}

void draw_recovered(Canvas& canvas, Rect area, const Analysis& analysis) {
  const Palette& palette = canvas.palette();
  canvas.paragraph(area.cut_top(40),
                   N_("How well each parameter comes back: the correlation between what was played "
                      "and what was found. 1 is perfectly."),
                   kSmall, palette.muted);
  for (int model = 0; model < analysis.method.count(); ++model) {
    const ChoiceModel& own = analysis.method.models[model];
    const std::vector<int> places = analysis.method.free_in(model);
    Rect row = area.cut_top(kRecoveryRow);
    canvas.text(row.cut_left(46, 4), own.short_title, kStrong, palette.ink);
    const float width = row.width() / static_cast<float>(std::max<std::size_t>(4, places.size()));
    for (const int place : places) {
      const auto r = analysis.recoveries[model].parameters[place];
      Rect cell = row.cut_left(width - 6, 6);
      canvas.text(cell.cut_top(15), own.parameters[place].key,
                  {.size = kSmall.size, .literal = true}, palette.muted);
      Rect bar = cell.cut_top(14);
      canvas.text(r ? bar.cut_left(33, 2) : bar, with_decimals(r, 2), kSmall, palette.ink);
      if (r) canvas.meter(bar.inset(0, 4), std::max(*r, 0.0), look_of(canvas, own).color);
    }
  }
}

}  // namespace lslab::choices
