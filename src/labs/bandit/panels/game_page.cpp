#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/panels/panels.h"
#include "labs/bandit/pictures/arms_picture.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kWidest = 900;

// A dot for each pull, and solid for a win.
void draw_outcomes(Ui& ui, Rect area, const BlindGame& game, int arm) {
  const int across = area.width() >= 95 ? 10 : 5;
  const float size = std::min(area.width(), area.height() * static_cast<float>(across * across) /
                                                BlindGame::kPulls) /
                     static_cast<float>(across);
  area = area.inset((area.width() - static_cast<float>(across) * size) / 2, 0);
  Rect row;
  int drawn = 0;
  for (const Pull& pull : game.pulls()) {
    if (pull.arm != arm) continue;
    if (drawn++ % across == 0) row = area.cut_top(size);
    ui.canvas.disc(row.cut_left(size).centre(), size * (pull.won ? 0.4F : 0.25F),
                   pull.won ? ui.palette().success : ui.palette().muted.faded(0.45F));
  }
}

void arm_button(Ui& ui, Rect area, BlindGame& game, int arm) {
  const Palette& palette = ui.palette();
  const Touch touch = game.verdict() ? Touch{} : ui.press(fmt::format("game/arm{}", arm + 1), area);
  if (touch.clicked) game.pull(arm);
  const auto& pulls = game.pulls();
  const auto& verdict = game.verdict();
  const bool latest = !verdict && !pulls.empty() && pulls.back().arm == arm;
  const bool best = verdict && verdict->odds[arm] == std::ranges::max(verdict->odds);
  ui.canvas.box(area, touch.hovered ? palette.rule : palette.control, 12);
  const Color outcome = latest && pulls.back().won ? palette.success : palette.muted;
  if (latest || best) ui.canvas.frame(area, {best ? palette.reference : outcome, 2}, 12);

  area = area.inset(6, 8);
  const bool roomy = area.width() > 110;
  ui.canvas.text(area.cut_top(20), arm_name(arm), kHeading, palette.ink, Align::kCentre);
  const Rect big = area.cut_top(roomy ? 48 : 36);
  const Font big_font{roomy ? 28.F : 17.F, true};
  if (verdict) {
    ui.canvas.text(
        big, roomy ? tr("Odds {:.2f}", verdict->odds[arm]) : with_decimals(verdict->odds[arm], 2),
        big_font, best ? palette.reference : palette.ink, Align::kCentre);
  } else if (latest) {
    ui.canvas.text(big, pulls.back().won ? N_("Win") : N_("Loss"), big_font, outcome,
                   Align::kCentre);
  } else {
    ui.canvas.text(big, "?", big_font, palette.muted, Align::kCentre);
  }
  const auto tries = std::ranges::count(pulls, arm, &Pull::arm);
  const auto wins =
      std::ranges::count_if(pulls, [&](const Pull& pull) { return pull.arm == arm && pull.won; });
  ui.canvas.text(area.cut_top(18, 6),
                 roomy ? tr("Won {} of {}", wins, tries) : tr("{} of {}", wins, tries), kBody,
                 palette.ink, Align::kCentre);
  draw_outcomes(ui, area, game, arm);
}

void status(Ui& ui, Rect& column, BanditStage& stage) {
  Rect row = column.cut_top(control_height(), 10);
  constexpr std::array<Option, BlindGame::kMostArms - 1> kCounts{
      {{"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"}}};
  const BlindGame& game = *stage.game;
  const int arms = game.arms();
  const bool again = button_at_right(ui, "game/again", row, {.label = N_("New game")});
  std::optional<int> picked;
  if (ui.app.guide() == nullptr) {
    picked = segmented(ui, "game/arms", row.cut_right(4 * touchable(27), 6),
                       {N_("Arms"), kCounts, arms - 2});
    ui.canvas.text(row.cut_right(ui.canvas.width(N_("Arms"), kControlFont), 4), N_("Arms"),
                   kControlFont, ui.palette().muted);
    if (row.width() < 130) row = column.cut_top(22, 6);
  }
  const int left = BlindGame::kPulls - static_cast<int>(game.pulls().size());
  const std::string wins = counted(score_of(game.pulls()).wins, "win");
  ui.canvas.text(row, left > 0 ? tr("{}, {} left", wins, left) : wins, kHeading, ui.palette().ink);
  if (again || picked) stage.start_game(picked ? *picked + 2 : arms);
}

void verdict_columns(Ui& ui, Rect& column, const Verdict& verdict) {
  if (column.width() < 640) {
    column.cut_top(draw_likenesses(ui.canvas, column, verdict), 16);
    column.cut_top(draw_scores(ui.canvas, column, verdict), 12);
    return;
  }
  Rect right = column;
  const Rect left = right.cut_left(column.width() / 2 - 20, 40);
  column.cut_top(
      std::max(draw_scores(ui.canvas, left, verdict), draw_likenesses(ui.canvas, right, verdict)),
      12);
}

}  // namespace

float game_page(Ui& ui, BanditStage& stage, Rect page) {
  return growing_card(
      ui, "game", page.inset(std::max(0.F, (page.width() - kWidest) / 2), 0), [&](Rect& column) {
        Rect header = column.cut_top(control_height(), 4);
        const bool guided = ui.app.guide() != nullptr;
        const bool leave =
            !guided && button_at_right(ui, "game/leave", header, {.label = N_("Back to the lab")});
        lead_heading(ui, header, N_("Play it yourself"));
        column.cut_top(ui.canvas.paragraph(column,
                                           tr("Each arm wins with its own hidden odds. You have {} "
                                              "pulls: win as often as you can. "
                                              "Click an arm, or press its number.",
                                              BlindGame::kPulls),
                                           kBody, ui.palette().muted),
                       12);
        status(ui, column, stage);
        BlindGame& game = *stage.game;
        // Above the arms, where a phone shows it.
        if (game.verdict()) class_code_row(ui, column, game.code().text());
        Rect arms = column.cut_top(210);
        const float gap = arms.width() > 500 ? 12 : 5;
        const float width = (arms.width() + gap) / static_cast<float>(game.arms()) - gap;
        for (int arm = 0; arm < game.arms(); ++arm)
          arm_button(ui, arms.cut_left(width, gap), game, arm);
        if (game.verdict()) {
          column.cut_top(10);
          verdict_columns(ui, column, *game.verdict());
          Rect row = column.cut_top(guided ? 0 : control_height());
          if (!guided && button_at_right(ui, "game/watch", row,
                                         {.label = N_("Watch the agents play these draws")})) {
            ui.app.open(to_link(game.experiment()));
            stage.game_shown = false;
          }
        }
        if (leave) stage.game_shown = false;
      });
}

}  // namespace lslab
