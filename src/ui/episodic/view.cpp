#include <algorithm>
#include <cmath>

#include "ui/episodic/panels.h"
#include "ui/lab_view.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void skip_box(Ui& ui, Rect& row) {
  auto& stage = ui.app.scene<Stage>();
  if (checkbox(ui, "skip", row.cut_right(ui.canvas.width("Skip ahead", kControlFont) + 33),
               {.label = "Skip ahead",
                .on = stage.skipping(),
                .tip = "Play episodes 1, 2, 5, 10, 20 and so on. The agents still learn from all "
                       "the others."})) {
    stage.set_skipping(!stage.skipping());
  }
}

float draw(Ui& ui, Rect page) {
  ui.enter(ui.app.experiment().lab->name);
  const auto& stage = ui.app.scene<Stage>();
  const float across = stage.driver() ? 2 : 3;
  const float rows = std::max(1.F, std::ceil(static_cast<float>(stage.tracks().size()) / across));
  const float cell = std::min(page.width() / (stage.tracks().size() == 1 ? 2.F : 3.F), 190.F) +
                     (stage.driver() ? 20.F : 60.F);
  return lay_out_runs(
      ui, page,
      {.stage = {stage_panel, std::round(rows * cell) + (stage.driver() ? 110.F : 56.F)},
       .reasons = {reasons_panel, 386},
       .beside_curves = {reference_panel, 340},
       .inside = {inside_panel, inside_height(ui, content_width(ui, page))},
       .transport_extra = skip_box});
}

bool key(Ui& ui, std::string_view key, bool down) {
  if (key != "arrowleft" && key != "arrowright") return transport_key(ui, key, down);
  auto& stage = ui.app.scene<Stage>();
  (key == "arrowleft" ? ui.state.left_key : ui.state.right_key) = down;
  if (!stage.driver()) return transport_key(ui, key, down);
  stage.steer(Driver::action_for(ui.state.left_key, ui.state.right_key));
  return true;
}

}  // namespace

LabView episodic_view() { return {draw, key}; }

}  // namespace lslab
