#include <algorithm>
#include <array>

#include "core/language.h"
#include "labs/causal/descriptor.h"
#include "labs/causal/panels/pages.h"
#include "ui/layout.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void story_menu(Ui& ui, Rect area) {
  std::vector<Option> items;
  items.reserve(kStories.size());
  for (const Story& story : kStories) items.push_back({story.name, story.title, story.question});
  if (const auto picked = menu(ui, "story", area, tr(story_of(ui.app).title), {N_("Story"), items}))
    ui.app.set(kStory.key, kStories.at(*picked).name);
}

void menus(Ui& ui, Rect bar, bool wide) {
  story_menu(ui, bar.cut_left(130, 8));
  const std::string_view help = preset_menu(ui, wide ? bar.cut_left(200, 12) : bar);
  if (!wide) return;
  const float height = ui.canvas.paragraph_height(help, {12}, bar.width());
  ui.canvas.paragraph(Rect::around(bar.centre(), bar.width(), height), help, {12},
                      ui.palette().muted);
}

// Takes its own height off the top of `page`.
void top_bar(Ui& ui, PageView view, Rect& page) {
  const float row = touchable(32);
  const bool has_menus = view == kOneTable && is_shown(ui, Panel::kSettings);
  const bool has_views = is_shown(ui, Panel::kViews);
  if (!has_menus && !has_views) return;
  const bool wide = is_wide(ui, page);
  const bool two_rows = !wide && has_menus && has_views;
  Rect bar = card(ui, page.cut_top(two_rows ? 2 * row + 22 : row + 16, kGap)).inset(0, -2);
  std::optional<PageView> picked;
  ui.as_panel(Panel::kViews, [&] {
    if (has_views)
      picked = view_choice(ui, wide ? bar.cut_left(360, 16) : bar.cut_top(row, 6), view);
  });
  if (has_menus) ui.as_panel(Panel::kSettings, [&] { menus(ui, bar, wide); });
  if (picked) ui.app.set(kView.key, picked->id);
}

float draw_lab(Ui& ui, CausalScene& scene, Rect page) {
  guided_setting(ui, page);
  top_bar(ui, scene.view(), page);
  ui.enter(scene.view().id);
  if (scene.view() == kOneTable) return table_page(ui, scene, page);
  return scene.view() == kPeople ? people_page(ui, scene, page) : participant_page(ui, scene, page);
}

}  // namespace

LabPanels causal_panels() { return LabPanels::of(draw_lab); }

}  // namespace lslab
