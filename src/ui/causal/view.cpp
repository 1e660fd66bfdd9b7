#include <algorithm>
#include <array>

#include "ui/causal/pages.h"
#include "ui/lab_view.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

int shown_view(const App& app) {
  return static_cast<int>(std::ranges::find(kViewNames, app.experiment().values.text(kView)) -
                          kViewNames.begin());
}

void story_menu(Ui& ui, Rect area) {
  std::vector<MenuItem> items;
  items.reserve(kStories.size());
  for (const Story& story : kStories) items.push_back({story.name, story.title, story.question});
  if (const auto picked = menu(ui, "story", area, "Story", story_of(ui.app).title, items))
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
void top_bar(Ui& ui, Rect& page) {
  const float row = touchable(32);
  const bool has_menus = shown_view(ui.app) == 0 && is_shown(ui, Panel::kSettings);
  const bool has_views = is_shown(ui, Panel::kViews);
  if (!has_menus && !has_views) return;
  const bool wide = is_wide(ui, page);
  const bool two_rows = !wide && has_menus && has_views;
  Rect bar = card(ui, page.cut_top(two_rows ? 2 * row + 22 : row + 16, kGap)).inset(0, -2);
  std::optional<int> picked;
  ui.as_panel(Panel::kViews, [&] {
    if (has_views)
      picked = segmented(ui, "view", wide ? bar.cut_left(360, 16) : bar.cut_top(row, 6),
                         {"View", kViewTitles, shown_view(ui.app)});
  });
  if (has_menus) ui.as_panel(Panel::kSettings, [&] { menus(ui, bar, wide); });
  if (picked) ui.app.set(kView.key, kViewNames.at(*picked));
}

float draw(Ui& ui, Rect page) {
  top_bar(ui, page);
  constexpr std::array kPages{table_page, people_page, participant_page};
  ui.enter(kViewTitles.at(shown_view(ui.app)));
  return kPages.at(shown_view(ui.app))(ui, page);
}

}  // namespace

LabView causal_view() {
  return {draw, [](Ui& /*ui*/, std::string_view /*key*/, bool /*down*/) { return false; }};
}

}  // namespace lslab
