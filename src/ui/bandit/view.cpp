#include <algorithm>

#include "core/text.h"
#include "report/bandit/arms_picture.h"
#include "report/bandit/choice_picture.h"
#include "ui/bandit/panels.h"
#include "ui/lab_view.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void choice_panel(Ui& ui, Rect area) {
  const auto& stage = ui.app.scene<BanditStage>();
  const BanditReasons reasons = stage.tracks()[stage.focus()].reasons();
  area = card(ui, area);
  focused_heading(ui, area.cut_top(kControlHeight, 2),
                  "Why " + lowercased(arm_name(reasons.chosen)) + " is next");
  draw_choice(ui.canvas, area, reasons, stage.focus(),
              ui.app.experiment().agents[stage.focus()].kind->help);
}

float draw(Ui& ui, Rect page) {
  const auto& stage = ui.app.scene<BanditStage>();
  ui.enter(stage.game ? "game" : "bandit");
  if (stage.game) return game_page(ui, page);
  return lay_out_runs(ui, page,
                      {.stage = {arms_panel, arms_panel_height(stage, page.width())},
                       .reasons = {choice_panel, 356},
                       .beside_curves = {map_panel, std::min(page.width(), 460.F) - 26}});
}

bool key(Ui& ui, std::string_view key, bool down) {
  auto& game = ui.app.scene<BanditStage>().game;
  if (!game) return transport_key(ui, key, down);
  const auto number = Range{1, BlindGame::kMostArms, true}.parse(key);
  if (number && down) game->pull(static_cast<int>(*number) - 1);
  return number.has_value();
}

}  // namespace

LabView bandit_view() { return {draw, key}; }

}  // namespace lslab
