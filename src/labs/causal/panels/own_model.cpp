#include "labs/causal/panels/pages.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {

void offer_own_model(Ui& ui, const CausalScene& scene, Rect& row) {
  if (!offers_formula(ui, kLabsFormula)) return;
  App& app = ui.app;
  if (scene.models()->back().is_typed()) {
    if (app.editor() == nullptr &&
        button_at_right(ui, "make-yours", row, {.label = N_("Edit formula"), .accent = true}))
      ui.after_frame([&app] { app.open_editor(kLabsFormula); });
    return;
  }
  const std::span ideas = app.experiment().lab->ideas;
  std::vector<Option> items;
  for (const Idea& idea : ideas) items.push_back({idea.name, idea.title, idea.help});
  const std::string_view label = tr("Make it yours");
  const Rect area = row.cut_right(ui.canvas.width(label, kBody) + 38, 6);
  if (const auto picked = menu(ui, "make-yours", area, label, {"", items})) {
    ui.after_frame([&app, &idea = ideas[*picked]] {
      app.open_editor(kLabsFormula);
      app.use_idea(idea);
    });
  }
}

}  // namespace lslab
