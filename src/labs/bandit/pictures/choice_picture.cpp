#include "labs/bandit/pictures/choice_picture.h"

#include <algorithm>
#include <numeric>

#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/pictures/arms_picture.h"
#include "report/formula_picture.h"

namespace lslab {
namespace {

bool chose_best_rate(const BanditReasons& reasons) {
  return reasons.arms[reasons.chosen].rate() ==
         std::ranges::max(reasons.arms, {}, &ArmReasons::rate).rate();
}

struct Mood {
  std::string_view name;
  Color Palette::* color;
  std::string_view why;
};

Mood mood_of(const BanditReasons& reasons) {
  if (!reasons.formula)
    return {N_("Trying each arm once"), &Palette::muted,
            N_("Every agent starts so, in a random order.")};
  if (!reasons.reference) {
    if (chose_best_rate(reasons))
      return {N_("Exploiting"), &Palette::success,
              N_("It pulls the arm that has paid best so far.")};
    return {N_("Searching"), &Palette::reference,
            N_("It passes over the arm that has paid best so far.")};
  }
  if (!is_satisfied(reasons))
    return {N_("Searching"), &Palette::reference, N_("No arm's rate reaches the reference R.")};
  if (reasons.chosen != reasons.previous)
    return {N_("Not settled yet"), &Palette::reference,
            N_("Some arm's rate reaches R, but it is changing arm.")};
  return {N_("Settled"), &Palette::success,
          N_("Some arm's rate reaches R, and it keeps to its arm.")};
}

void draw_mood(Canvas& canvas, Rect& area, const BanditReasons& reasons) {
  const Palette& palette = canvas.palette();
  const Mood mood = mood_of(reasons);
  Rect row = area.cut_top(22, 4);
  canvas.chip(row, mood.name, palette.*mood.color);
  if (reasons.formula && !chose_best_rate(reasons))
    canvas.chip(row, N_("Not greedy"), palette.warning);
  if (reasons.counts_fade) canvas.chip(row, N_("Old counts fade"), palette.muted);
  canvas.text(area.cut_top(16, 4), mood.why, {12}, palette.muted);
  if (!reasons.reference_rule.empty())
    canvas.text(area.cut_top(13, 3), reasons.reference_rule, {12}, palette.reference);
}

// The chosen arm, those that its value depends on, and then the runners-up.
std::vector<int> arms_to_list(const BanditReasons& reasons) {
  constexpr std::ptrdiff_t kMostRows = 4;
  std::vector<int> arms(reasons.arms.size());
  std::iota(arms.begin(), arms.end(), 0);
  const auto rows = std::min(kMostRows, std::ssize(arms));
  std::ranges::partial_sort(arms, arms.begin() + rows, std::greater{}, [&](int arm) {
    const ArmReasons& of_arm = reasons.arms[arm];
    return std::tuple(arm == reasons.chosen, std::ranges::count(reasons.ground, arm),
                      reasons.formula ? of_arm.value : of_arm.pulls(), -arm);
  });
  arms.resize(rows);
  std::ranges::sort(arms);
  return arms;
}

void draw_counts(Canvas& canvas, Rect& area, const BanditReasons& reasons, Color color) {
  constexpr float kNameWidth = 76;
  const Palette& palette = canvas.palette();
  const std::vector<int> arms = arms_to_list(reasons);
  const float height = arms.size() == 2 ? 28 : 19;
  const float width = (area.width() - kNameWidth) / 5;
  const auto draw_row = [&](Rect row, const std::array<std::string, 5>& cells, Font font,
                            Color ink) {
    for (const std::string& cell : cells)
      canvas.text(row.cut_left(width).inset(2, 0), cell, font, ink, Align::kCentre);
  };
  Rect header = area.cut_top(18, 1);
  const Rect corner = header.cut_left(kNameWidth);
  if (arms.size() < reasons.arms.size())
    canvas.text(
        corner,
        tr("{} of {}", with_commas(std::ssize(arms)), with_commas(std::ssize(reasons.arms))),
        kSmall, palette.muted);
  draw_row(
      header,
      {N_("Won, w"), N_("Lost, l"), N_("Pulls, n"), N_("Rate"), std::string(reasons.value_name)},
      kSmall, palette.muted);
  for (const int arm : arms) {
    const ArmReasons& of_arm = reasons.arms[arm];
    const Font font{arms.size() == 2 ? 13.5F : 12.5F, arm == reasons.chosen};
    Rect row = area.cut_top(height);
    if (font.bold) canvas.box(row.inset(-4, 0), color.faded(0.14F), 5);
    Rect name = row.cut_left(kNameWidth);
    if (const auto place = std::ranges::find(reasons.ground, arm); place != reasons.ground.end()) {
      canvas.text(name.cut_right(18), place == reasons.ground.begin() ? "H" : "L", kSmall,
                  palette.muted);
    }
    canvas.text(name, arm_name(arm), font, palette.ink);
    for (const float left : {row.left, row.left + width}) {
      canvas.frame({left, row.top, left + width + 1, row.bottom + 1}, {palette.muted.faded(0.6F)},
                   0);
    }
    draw_row(row,
             {as_count(of_arm.wins), as_count(of_arm.losses), as_count(of_arm.pulls()),
              of_arm.rate() ? with_decimals(of_arm.rate(), 3) : std::string(tr("untried")),
              reasons.formula ? with_decimals(of_arm.value, 3) : ""},
             font, palette.ink);
  }
}

void paragraph_if_room(Canvas& canvas, Rect& area, std::string_view text, Font font, Color color) {
  if (canvas.paragraph_height(text, font, area.width()) > area.height() + 6) return;
  area.cut_top(canvas.paragraph(area, text, font, color), 8);
}

}  // namespace

bool is_satisfied(const BanditReasons& reasons) {
  // In the agent's own precision, in which 3 wins of 5 reach a reference of 0.6.
  return std::ranges::any_of(reasons.arms, [&](const ArmReasons& arm) {
    return arm.rate() && static_cast<float>(*arm.rate()) >= reasons.reference.value();
  });
}

void draw_choice(Canvas& canvas, Rect area, const BanditReasons& reasons, int agent,
                 std::string_view help) {
  const Palette& palette = canvas.palette();
  draw_mood(canvas, area, reasons);
  draw_counts(canvas, area, reasons, palette.agents.at(agent).color);
  area.cut_top(8);
  if (reasons.formula) {
    Formula formula = *reasons.formula;
    formula.name = reasons.value_name;
    formula.result = "= " + with_decimals(reasons.arms[reasons.chosen].value, 3);
    draw_formula(canvas, area.cut_top(formula.symbols.below.empty() ? 52 : 82, 4), formula);
    paragraph_if_room(canvas, area, formula.note, kSmall, palette.muted);
  }
  paragraph_if_room(canvas, area, help, {12.5}, palette.ink);
}

}  // namespace lslab
