#include "ui/layout.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "ui/research/pages.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kLeastWideHeight = 690;  // a lower window scrolls
constexpr float kLeastTopHeight = 338;
constexpr float kLeastLowerHeight = 270;

// Tells ImGui how far its current window scrolls.
void finish_window(Ui& ui, float bottom) {
  ImGui::SetCursorScreenPos({ImGui::GetWindowPos().x, bottom});
  ImGui::Dummy({0, 0});
  ui.scroll_by_finger();
}

void scrolling_settings(Ui& ui, Rect area) {
  const Rect inside = card(ui, area);
  if (ui.outline) ui.outline->start_card({0, area.bottom});  // read last, as in one column
  ImDrawList* const beneath = ui.canvas.list();
  ImGui::SetCursorScreenPos({area.left, inside.top});
  if (ImGui::BeginChild("settings", {area.width() - 1, inside.height()})) {
    ui.canvas.paint_to(ImGui::GetWindowDrawList());
    const float top = ImGui::GetCursorScreenPos().y;
    finish_window(ui, top + settings_panel(ui, {inside.left, top, inside.right, top}));
  }
  ImGui::EndChild();
  ui.canvas.paint_to(beneath);
}

float settings_width(Rect page) {
  return std::round(std::clamp(0.2F * page.width(), touchable(0) > 0 ? 280.F : 250.F, 290.F));
}

float watch(Ui& ui, Rect page, const RunPanels& panels, bool wide) {
  const bool inside = ui.app.research().view() == PageView::kInside;
  const Slot transport = slot(ui, Panel::kTransport, transport_height(ui, page.width(), panels),
                              [&](Ui& /*ui*/, Rect area) { transport_panel(ui, area, panels); });
  Slot stage =
      slot(ui, Panel::kStage, panels.stage.height + room_for_fingers(1), panels.stage.draw);
  Slot reasons =
      slot(ui, Panel::kReasons, panels.reasons.height + room_for_fingers(1), panels.reasons.draw);
  Slot curves = slot(ui, Panel::kCurves, 380 + room_for_fingers(2), curves_panel);
  Slot side = slot(ui, Panel::kSide, panels.beside_curves.height + room_for_fingers(2),
                   panels.beside_curves.draw);
  side.shown &= !panels.wide_stage;
  Slot maps{true, panels.inside.height, [&](Rect area) { panels.inside.draw(ui, area); }};
  // While a formula is typed, its curves are at the top.
  if (!wide) {
    const auto column = ui.app.editor() != nullptr
                            ? std::vector{curves, stage, transport, reasons, side}
                            : std::vector{stage, transport, reasons, curves, side};
    return stack(page, inside ? std::vector{stage, transport, maps} : column, fills_screen(ui));
  }
  side.size = std::round(std::clamp(0.39F * page.width(), 340.F, 560.F));
  curves.size = page.width() - kGap - side.size;
  reasons.size = std::max(side.size, std::round(panels.reasons_share * page.width()));
  stage.size = page.width() - kGap - reasons.size;
  const float least_upper = panels.wide_stage ? panels.stage.height : kLeastTopHeight;
  const float least_lower = panels.wide_stage ? kLeastTopHeight : kLeastLowerHeight;
  if (panels.wide_stage) std::swap(reasons, side);
  if (ui.app.editor() != nullptr && !inside && !panels.wide_stage) {
    stage.size = reasons.size = 0.52F * page.width();
    curves.size = side.size = page.width() - stage.size;
    std::swap(curves, reasons);
  }
  const float upper =
      std::round(std::max(least_upper + room_for_fingers(2), 0.475F * page.height()));
  const float lower = std::max(least_lower + room_for_fingers(2),
                               page.height() - upper - transport.size - 2 * kGap);
  maps.size = std::max(maps.size, lower);
  return stack(
      page,
      {abreast(upper, {stage, reasons}), transport, inside ? maps : abreast(lower, {curves, side})},
      fills_screen(ui));
}

float draw_view(Ui& ui, Rect area, const RunPanels& panels, bool wide) {
  const PageView view = ui.app.research().view();
  if (view == PageView::kCompare) return compare_page(ui, area);
  if (view == PageView::kSweep) return sweep_page(ui, area);
  if (view == PageView::kTune) return tune_page(ui, area);
  return watch(ui, area, panels, wide);
}

void view_bar(Ui& ui, Rect area) {
  card(ui, area);
  if (const auto picked = view_choice(ui, area.inset(4, 4), ui.app.research().view()))
    ui.app.set_view(*picked);
}

// On a wide screen, the editor takes their place.
bool shows_settings(const Ui& ui, bool wide) {
  return is_shown(ui, Panel::kSettings) && (!wide || ui.app.editor() == nullptr);
}

}  // namespace

float content_width(const Ui& ui, Rect page) {
  return page.width() -
         (is_wide(ui, page) && shows_settings(ui, true) ? settings_width(page) + kGap : 0);
}

float lay_out_runs(Ui& ui, Rect page, const RunPanels& panels) {
  const bool wide = is_wide(ui, page);
  const bool settings = shows_settings(ui, wide);
  const bool views = is_shown(ui, Panel::kViews);
  if (std::exchange(ui.state.view, ui.app.research().view().id) != ui.app.research().view().id)
    ImGui::SetScrollY(0);
  guided_setting(ui, page);
  Rect side = wide && settings ? page.cut_left(settings_width(page), kGap) : Rect{};
  Rect bar = views ? (wide && settings ? side : page).cut_top(touchable(30) + 8, kGap) : Rect{};
  float bottom = draw_view(ui, page, panels, wide);
  ui.as_panel(Panel::kSettings, [&] {
    if (!settings) return;
    if (wide) {
      side.bottom = bottom = std::max(bottom, side.bottom);
      return scrolling_settings(ui, side);
    }
    page.top = bottom + kGap;
    bottom = growing_card(ui, "settings", page,
                          [&](Rect& column) { column.cut_top(settings_panel(ui, column)); });
  });
  if (views && !settings && is_shown(ui, Panel::kSettings)) {
    Rect area = card(ui, bar.cut_right(340, kGap)).inset(0, -6);
    lead_heading(ui, area, N_("Preset"));
    preset_menu(ui, area);
  }
  // Last, so that a scene is never drawn before it has been updated.
  if (views)
    ui.as_panel(Panel::kViews,
                [&] { view_bar(ui, wide ? bar.cut_left(std::min(bar.width(), 400.F)) : bar); });
  return bottom;
}

float draw_page(Ui& ui, const LabPanels& lab) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen);
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ui.canvas.paint_to(ImGui::GetWindowDrawList());
  if (const float by = std::exchange(ui.remote.scroll, 0); by != 0)
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY() + by, 0.F, ImGui::GetScrollMaxY()));
  const float top = ImGui::GetCursorScreenPos().y;
  const Rect page{
      kGap, top + 1, screen.x - kGap,
      top + std::max(ui.flowing ? 0 : screen.y, fills_screen(ui) ? 0 : kLeastWideHeight) - kGap};
  const float bottom = lab.draw(ui, page) + kGap - 1;
  finish_window(ui, bottom);
  ImGui::End();
  return std::ceil(bottom - top) + 1;
}

}  // namespace lslab
