#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/choices/panels/people_page.h"
#include "labs/bandit/descriptor.h"
#include "labs/bandit/panels/panels.h"
#include "labs/bandit/pictures/arms_picture.h"
#include "labs/bandit/pictures/choice_picture.h"
#include "ui/layout.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr std::array<Term, 7> kTerms{
    {{N_("Arm"), N_("A slot machine. Each pull of it wins or loses.")},
     {N_("Odds"), N_("An arm's chance of a win, which the agents are not told.")},
     {N_("Rate"), N_("The share of an arm's pulls that has won so far.")},
     {"R", N_("The reference: the rate that is good enough.")},
     {"LS", N_("Loosely symmetric: the rate, drawn towards 0.5 for an arm that has been tried less "
               "than another.")},
     {"LSRL",
      N_("LS with an R that can move. Equation numbers are those of Kohno & Takahashi's paper.")},
     {N_("Regret"), N_("The wins lost, on average, by not pulling the best arm.")}}};

void choice_panel(Ui& ui, BanditStage& stage, Rect area) {
  const BanditReasons reasons = stage.tracks()[stage.focus()].reasons();
  area = card(ui, area);
  if (heading_with_terms(ui, area, tr("Why arm {}", with_commas(reasons.chosen + 1)), kTerms))
    return;
  draw_choice(ui.canvas, area, reasons, stage.focus(),
              ui.app.experiment().agents[stage.focus()].kind->help);
}

float draw_lab(Ui& ui, BanditStage& stage, Rect page) {
  const bool of_people = ui.app.research().view() == choices::kPeopleView;
  const std::string_view lab = of_people ? choices::kPeopleView.id : "bandit";
  ui.enter(stage.game_shown ? "game" : lab);
  if (stage.game_shown) return game_page(ui, stage, page);
  if (of_people) return people_page(ui, stage.people, page);
  return lay_out_runs(
      ui, page,
      {.stage = {showing(stage, arms_panel), arms_panel_height(stage, page.width())},
       .reasons = {showing(stage, choice_panel), 360 + control_height()},
       .beside_curves = {showing(stage, map_panel), std::min(page.width(), 460.F) - 26}});
}

bool use_key(Ui& ui, BanditStage& stage, std::string_view key, bool down) {
  if (!stage.game_shown) return transport_key(ui, key, down);
  const auto number = Range{1, BlindGame::kMostArms, true}.parse(key);
  if (number && down) stage.game->pull(static_cast<int>(*number) - 1);
  return number.has_value();
}

}  // namespace

LabPanels bandit_panels() { return LabPanels::of(draw_lab, use_key); }

}  // namespace lslab
