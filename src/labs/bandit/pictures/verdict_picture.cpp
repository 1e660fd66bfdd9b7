#include "labs/bandit/pictures/verdict_picture.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "report/tables.h"

namespace lslab {
namespace {

constexpr float kRow = 24;
constexpr float kNameWidth = 88;

std::vector<Rival> most_alike_first(const Verdict& verdict) {
  std::vector<Rival> rivals = verdict.rivals;
  std::ranges::stable_sort(rivals, std::greater{},
                           [](const Rival& rival) { return rival.likeness.chance; });
  return rivals;
}

void draw_bar_row(Canvas& canvas, Rect row, const AgentInfo* kind, double share,
                  const std::string& number) {
  const Palette& palette = canvas.palette();
  const Font font{13, kind == nullptr};
  canvas.text(row.cut_left(kNameWidth), kind != nullptr ? kind->title : N_("You"), font,
              palette.ink);
  canvas.text(row.cut_right(40, 6), number, font, palette.ink, Align::kRight);
  canvas.meter(row.inset(0, 7), share,
               kind != nullptr ? palette.looks.at(kind->look).color : palette.ink);
}

}  // namespace

std::string resemblance(const Verdict& verdict) {
  const std::vector<Rival> rivals = most_alike_first(verdict);
  const auto [pulls, chance] = rivals.front().likeness;
  if (pulls == 0)
    return N_(
        "None. Every agent tries each arm once before it chooses, and you left one untried to the "
        "end.");
  if (chance <= 1.0 / static_cast<double>(verdict.odds.size()))
    return N_("No agent foretells your pulls better than a random guess does.");
  // Whole games that one agent makes less than three times as likely as another do not tell them
  // apart.
  std::vector<std::string> close;
  for (const Rival& rival : std::span(rivals).subspan(1)) {
    if (std::pow(chance / rival.likeness.chance, pulls) < 3)
      close.emplace_back(tr(rival.kind->title));
  }
  return tr("You play most like {}.{}", tr(rivals.front().kind->title),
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
    draw_bar_row(canvas, row, rival.kind,
                 rival.score.regret / std::max(rows.back().score.regret, 1.0),
                 with_decimals(rival.score.regret, 1));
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
  const int pulls = verdict.rivals.front().likeness.pulls;
  if (pulls == 0) return column.top - top;
  for (const Rival& rival : most_alike_first(verdict)) {
    draw_bar_row(canvas, column.cut_top(kRow), rival.kind, rival.likeness.chance,
                 percent(rival.likeness.chance));
  }
  column.cut_top(8);
  return column.top - top +
         canvas.paragraph(
             column,
             tr("A bar is how likely that agent, in your place, was to pull the arm that you did. "
                "It is a typical chance (the geometric mean) over the {} after you had tried "
                "every arm, and allows that {} of pulls are careless. A random guess scores {}.",
                counted(pulls, "pull"), percent(kSlipChance),
                percent(1.0 / static_cast<double>(verdict.odds.size()))),
             {12}, palette.muted);
}

}  // namespace lslab
