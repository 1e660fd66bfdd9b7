#include <algorithm>
#include <array>

#include "ui/causal/pages.h"
#include "ui/lab_view.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

using View = CausalScene::View;
constexpr std::array<std::string_view, 3> kViews{"One table", "People's ratings", "Take part"};

void story_menu(Ui& ui, Rect area) {
  std::vector<MenuItem> items;
  items.reserve(kStories.size());
  for (const Story& story : kStories) items.push_back({story.name, story.title, story.question});
  if (const auto picked = menu(ui, "story", area, story_of(ui.app).title, items))
    ui.app.set(kStory.key, kStories.at(*picked).name);
}

// Takes its own height off the top of `page`.
void top_bar(Ui& ui, Rect& page) {
  constexpr float kRow = 32;
  auto& scene = ui.app.scene<CausalScene>();
  const bool has_menus = scene.view == View::kTable;
  const bool wide = is_wide(page);
  Rect bar =
      card(ui, page.cut_top(wide || !has_menus ? kRow + 16 : 2 * kRow + 22, kGap)).inset(0, -2);
  const auto picked = segmented(ui, "view", wide ? bar.cut_left(360, 16) : bar.cut_top(kRow, 6),
                                kViews, static_cast<int>(scene.view));
  if (has_menus) {
    story_menu(ui, bar.cut_left(130, 8));

    const std::string_view help = preset_menu(ui, wide ? bar.cut_left(200, 12) : bar);

    if (wide) ui.canvas.text(bar, help, kControlFont, ui.palette().muted);
  }
  if (picked) scene.view = static_cast<View>(*picked);
}

float draw(Ui& ui, Rect page) {
  top_bar(ui, page);
  const View view = ui.app.scene<CausalScene>().view;
  ui.enter(kViews.at(static_cast<std::size_t>(view)));
  if (view == View::kTable) return table_page(ui, page);
  return view == View::kPeople ? people_page(ui, page) : participant_page(ui, page);
}

}  // namespace

LabView causal_view() {
  return {draw, [](Ui& /*ui*/, std::string_view /*key*/, bool /*down*/) { return false; }};
}

}  // namespace lslab
