#include "ui/slots.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lslab {
namespace {

constexpr float kWideScreen = 1000;
constexpr float kWideBesideLesson = 760;
constexpr float kWideBesideEditor = 880;
constexpr float kLeastHeight = 240;

// From last to first: a drag in one panel empties what later ones chart, until the next frame.
void draw_all(const std::vector<Slot>& slots, const std::vector<Rect>& areas) {
  for (std::size_t i = slots.size(); i-- > 0;) slots[i].draw(areas[i]);
}

void drop_hidden(std::vector<Slot>& slots) {
  std::erase_if(slots, [](const Slot& slot) { return !slot.shown; });
}

}  // namespace

bool is_wide(const Ui& ui, Rect page) {
  if (ui.app.editor() != nullptr) return page.width() + 2 * kGap >= kWideBesideEditor;
  const bool few_panels =
      ui.app.guide() != nullptr && !is_shown(ui, Panel::kSettings) && !ui.flowing;
  return page.width() + 2 * kGap >= (few_panels ? kWideBesideLesson : kWideScreen);
}

bool is_shown(const Ui& ui, Panel panel) {
  const Guide* const guide = ui.app.guide();
  return guide != nullptr ? guide->shown.has(panel) : !ui.app.framing().hide.has(panel);
}

bool fills_screen(const Ui& ui) {
  if (ui.app.guide() != nullptr) return !ui.flowing;
  // The tabs are not on the canvas.
  return std::ranges::any_of(ui.app.framing().hide.all,
                             [](Panel panel) { return panel != Panel::kTabs; });
}

Slot slot(Ui& ui, Panel panel, float size, const std::function<void(Ui&, Rect)>& draw) {
  return {is_shown(ui, panel), size,
          [&ui, panel, draw](Rect area) { ui.as_panel(panel, [&] { draw(ui, area); }); },
          panel != Panel::kTransport,
          ui.app.guide() == nullptr && (panel == Panel::kStage || panel == Panel::kCurves)};
}

Slot abreast(float height, std::vector<Slot> slots) {
  drop_hidden(slots);
  const bool any = !slots.empty();
  const bool shrinks = std::ranges::all_of(slots, &Slot::shrinks);
  return {any, height,
          [slots = std::move(slots)](Rect area) {
            float total = 0;
            for (const Slot& slot : slots) total += slot.size;
            const float scale =
                (area.width() - kGap * static_cast<float>(slots.size() - 1)) / total;
            std::vector<Rect> areas(slots.size());
            for (std::size_t i = 0; i + 1 < slots.size(); ++i)
              areas[i] = area.cut_left(std::round(scale * slots[i].size), kGap);
            areas.back() = area;
            draw_all(slots, areas);
          },
          true, shrinks};
}

float stack(Rect area, std::vector<Slot> slots, bool fill) {
  drop_hidden(slots);
  float room = area.height() + kGap;
  float wanted = 0;
  for (const Slot& slot : slots) {
    room -= kGap + (slot.stretches ? 0 : slot.size);
    wanted += slot.stretches ? slot.size : 0;
  }
  const bool all_shrink =
      std::ranges::all_of(slots, [](const Slot& slot) { return slot.shrinks || !slot.stretches; });
  const float least = all_shrink ? std::min(wanted, std::max(kLeastHeight, 0.8F * wanted)) : wanted;
  const float scale = fill && wanted > 0 ? std::max(room, least) / wanted : 1;
  std::vector<Rect> areas(slots.size());
  for (std::size_t i = 0; i < slots.size(); ++i)
    areas[i] = area.cut_top(std::floor(slots[i].size * (slots[i].stretches ? scale : 1)), kGap);
  draw_all(slots, areas);
  return area.top - kGap;
}

}  // namespace lslab
