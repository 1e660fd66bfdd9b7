#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {

std::optional<PageView> view_choice(Ui& ui, Rect area, PageView shown) {
  const auto views = ui.app.experiment().lab->views;
  std::vector<Option> options;
  for (const PageView view : views) options.push_back({view.id, view.title});
  const auto chosen = static_cast<int>(std::ranges::find(views, shown) - views.begin());
  const auto picked = segmented(ui, "view", area, {N_("View"), options, chosen});
  return picked ? std::optional(views[*picked]) : std::nullopt;
}

}  // namespace lslab
