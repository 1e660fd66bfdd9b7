#include "labs/bandit/pictures/verdict_picture.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/choices/engine/ranking.h"
#include "report/tables.h"

namespace lslab {
namespace {

constexpr float kRow = 24;
constexpr float kNameWidth = 88;

void draw_bar_row(Canvas& canvas, Rect row, std::string_view name, Color color, double share,
                  const std::string& number, bool bold) {
  const Palette& palette = canvas.palette();
  canvas.text(row.cut_left(kNameWidth), name, {13, bold}, palette.ink);
  canvas.text(row.cut_right(40, 6), number, {13, bold}, palette.ink, Align::kRight);
  canvas.meter(row.inset(0, 7), share, color);
}

}  // namespace

std::string resemblance(const Verdict& verdict) {
  const choices::Method method(true);
  const choices::Ranking ranking({&verdict.fit, 1}, method.count());
  if (!ranking.learns)
    return N_("No model foretells your pulls surely better than guessing or habit does.");
  std::vector<std::string> close;
  for (const int model : ranking.by_bic()) {
    if (model != ranking.leader && ranking.ranks[model].contends)
      close.emplace_back(tr(method.models[model].short_title));
  }
  return tr("You play most like {}.{}", tr(method.models[ranking.leader].title),
            close.empty() ? "" : tr(" One game cannot tell it from {}.", either_of(close)));
}

float draw_scores(Canvas& canvas, Rect column, const Verdict& verdict) {
  const Palette& palette = canvas.palette();
  const float top = column.top;
  std::vector<Rival> rows{{nullptr, verdict.score}};
  rows.insert(rows.end(), verdict.rivals.begin(), verdict.rivals.end());
  std::ranges::stable_sort(rows, {}, [](const Rival& rival) { return rival.score.regret; });
  canvas.text(column.cut_top(24, 2), N_("With the same odds and the same luck"), kHeading,
              palette.ink);
  Rect header = column.cut_top(18);
  canvas.text(header.cut_right(44, 4), N_("Wins"), kSmall, palette.muted, Align::kRight);
  canvas.text(header, N_("Regret: less is better"), kSmall, palette.muted, Align::kRight);
  for (const Rival& rival : rows) {
    Rect row = column.cut_top(kRow);
    if (rival.kind == nullptr) canvas.box(row.inset(-5, 0), palette.control, 6);
    canvas.text(row.cut_right(44, 4), with_commas(rival.score.wins), {13, rival.kind == nullptr},
                palette.ink, Align::kRight);
    const bool is_user = rival.kind == nullptr;
    draw_bar_row(canvas, row, is_user ? N_("You") : rival.kind->title,
                 is_user ? palette.ink : palette.looks.at(rival.kind->look).color,
                 rival.score.regret / std::max(rows.back().score.regret, 1.0),
                 with_decimals(rival.score.regret, 1), is_user);
  }
  column.cut_top(8);
  return column.top - top +
         canvas.paragraph(
             column,
             N_("Regret is the wins that a player could expect to lose by not always pulling the "
                "best arm. One short game is mostly luck: the lab's curves average many."),
             {12}, palette.muted);
}

float draw_likenesses(Canvas& canvas, Rect column, const Verdict& verdict) {
  const Palette& palette = canvas.palette();
  const float top = column.top;
  canvas.text(column.cut_top(24, 2), N_("Which agent are you?"), kHeading, palette.ink);
  column.cut_top(canvas.paragraph(column, resemblance(verdict), kStrong, palette.reference), 6);
  const choices::Method method(true);
  const choices::Ranking ranking({&verdict.fit, 1}, method.count());
  const auto evidence = [&](double bic) {
    return std::exp((ranking.ranks[ranking.leader].bic - bic) / 2);
  };
  double total = evidence(verdict.fit.bic_without_learning);
  for (const choices::Rank& rank : ranking.ranks) total += evidence(rank.bic);
  const auto draw_row = [&](std::string_view name, Color color, double bic) {
    draw_bar_row(canvas, column.cut_top(kRow), name, color, evidence(bic) / total,
                 percent(evidence(bic) / total), false);
  };
  for (const int model : ranking.by_bic())
    draw_row(method.models[model].short_title, palette.looks.at(method.models[model].look).color,
             ranking.ranks[model].bic);
  draw_row(N_("No learning"), palette.muted, verdict.fit.bic_without_learning);
  column.cut_top(8);
  return column.top - top +
         canvas.paragraph(
             column,
             N_("Each model was fitted to your pulls, as in the People view. A bar is its share of "
                "the evidence, by BIC. WSLS stays after a win and shifts after a loss. RW learns "
                "from its errors at one rate, and RW2 at two."),
             {12}, palette.muted);
}

}  // namespace lslab
