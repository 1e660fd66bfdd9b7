#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "report/bandit/arms_picture.h"
#include "report/bandit/choice_picture.h"
#include "ui/bandit/panels.h"
#include "ui/lab_view.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr std::array<Term, 7> kTerms{
    {{"Arm", "A slot machine. Each pull of it wins or loses."},
     {"Odds", "An arm's chance of a win, which the agents are not told."},
     {"Rate", "The share of an arm's pulls that has won so far."},
     {"R", "The reference: the rate that is good enough."},
     {"LS",
      "Loosely symmetric: the rate, drawn towards 0.5 for an arm that has been tried less than "
      "another."},
     {"LSRL",
      "LS with an R that can move. Equation numbers are those of Kohno & Takahashi's paper."},
     {"Regret", "The wins lost, on average, by not pulling the best arm."}}};

void choice_panel(Ui& ui, Rect area) {
  const auto& stage = ui.app.scene<BanditStage>();
  const BanditReasons reasons = stage.tracks()[stage.focus()].reasons();
  area = card(ui, area);
  if (heading_with_terms(ui, area, tr("Why arm {}", with_commas(reasons.chosen + 1)), kTerms))
    return;
  draw_choice(ui.canvas, area, reasons, stage.focus(),
              ui.app.experiment().agents[stage.focus()].kind->help);
}

float draw(Ui& ui, Rect page) {
  const auto& stage = ui.app.scene<BanditStage>();
  ui.enter(stage.game_shown ? "game" : "bandit");
  if (stage.game_shown) return game_page(ui, page);
  return lay_out_runs(ui, page,
                      {.stage = {arms_panel, arms_panel_height(stage, page.width())},
                       .reasons = {choice_panel, 356},
                       .beside_curves = {map_panel, std::min(page.width(), 460.F) - 26}});
}

bool key(Ui& ui, std::string_view key, bool down) {
  auto& stage = ui.app.scene<BanditStage>();
  if (!stage.game_shown) return transport_key(ui, key, down);
  const auto number = Range{1, BlindGame::kMostArms, true}.parse(key);
  if (number && down) stage.game->pull(static_cast<int>(*number) - 1);
  return number.has_value();
}

}  // namespace

LabView bandit_view() { return {draw, key}; }

}  // namespace lslab
