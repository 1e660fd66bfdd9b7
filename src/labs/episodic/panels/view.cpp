#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "labs/episodic/descriptor.h"
#include "labs/episodic/panels/panels.h"
#include "ui/layout.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void skip_box(Ui& ui, Stage& stage, Rect& row) {
  if (checkbox(ui, "skip", row.cut_right(ui.canvas.width(N_("Skip ahead"), kControlFont) + 33),
               {.label = N_("Skip ahead"),
                .on = stage.skipping(),
                .tip = N_("Play episodes 1, 2, 5, 10, 20 and so on. The agents still learn from "
                          "all the others.")})) {
    stage.set_skipping(!stage.skipping());
  }
}

float draw_lab(Ui& ui, Stage& stage, Rect page) {
  ui.enter(ui.app.experiment().lab->name);
  const float across = stage.driver() ? 2 : 3;
  const float rows = std::max(1.F, std::ceil(static_cast<float>(stage.tracks().size()) / across));
  const float cell = std::min(page.width() / (stage.tracks().size() == 1 ? 2.F : 3.F), 190.F) +
                     (stage.driver() ? 20.F : 60.F);
  return lay_out_runs(
      ui, page,
      {.stage = {showing(stage, stage_panel),
                 std::round(rows * cell) + (stage.driver() ? 110.F : 56.F)},
       .reasons = {showing(stage, reasons_panel), 390 + control_height()},
       .beside_curves = {showing(stage, reference_panel), 340},
       .inside = {showing(stage, inside_panel), inside_height(ui, content_width(ui, page))},
       .transport_extra = showing(stage, skip_box)});
}

bool use_key(Ui& ui, Stage& stage, std::string_view key, bool down) {
  // In the order of ArrowKey.
  constexpr std::array<std::string_view, 4> kNames{"arrowleft", "arrowright", "arrowup",
                                                   "arrowdown"};
  const auto arrow = std::ranges::find(kNames, key) - kNames.begin();
  const TaskActions actions = rules_of(ui.app.experiment()).actions;
  if (arrow == std::ssize(kNames) ||
      std::ranges::count(actions, static_cast<ArrowKey>(arrow), &TaskAction::key) == 0)
    return transport_key(ui, key, down);
  stage.arrows_held.at(arrow) = down;
  if (!stage.driver()) return transport_key(ui, key, down);
  stage.steer(stage.driver()->action_for(stage.arrows_held));
  return true;
}

}  // namespace

LabPanels episodic_panels() { return LabPanels::of(draw_lab, use_key); }

}  // namespace lslab
