#include "ui/layout.h"

#include <algorithm>
#include <cmath>

#include "ui/lab_view.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kWideScreen = 1000;
constexpr float kLeastWideHeight = 690;  // a lower window scrolls
constexpr float kLeastTopHeight = 338;

// Tells ImGui how far its current window scrolls.
void finish_window(Ui& ui, float bottom) {
  ImGui::SetCursorScreenPos({ImGui::GetWindowPos().x, bottom});
  ImGui::Dummy({0, 0});
  ui.scroll_by_finger();
}

void scrolling_settings(Ui& ui, Rect area) {
  const Rect inside = card(ui, area);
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

float wide_layout(Ui& ui, Rect page, const RunPanels& panels) {
  const Rect settings =
      page.cut_left(std::round(std::clamp(0.2F * page.width(), 250.F, 290.F)), kGap);
  const float side = std::round(std::clamp(0.39F * page.width(), 340.F, 560.F));
  Rect top = page.cut_top(std::round(std::max(kLeastTopHeight, 0.475F * page.height())), kGap);
  const Rect transport = page.cut_top(transport_height(page.width(), panels), kGap);
  // A drag empties the replays until the next frame, so the charts of them are drawn first.
  panels.beside_curves.draw(ui, page.cut_right(side, kGap));
  curves_panel(ui, page);
  panels.reasons.draw(
      ui, top.cut_right(std::max(side, std::round(panels.reasons_share * top.width())), kGap));
  panels.stage.draw(ui, top);
  transport_panel(ui, transport, panels);
  scrolling_settings(ui, settings);
  return page.bottom;
}

float narrow_layout(Ui& ui, Rect page, const RunPanels& panels) {
  panels.stage.draw(ui, page.cut_top(panels.stage.height, kGap));
  transport_panel(ui, page.cut_top(transport_height(page.width(), panels), kGap), panels);
  const Rect reasons = page.cut_top(panels.reasons.height, kGap);
  curves_panel(ui, page.cut_top(380, kGap));
  panels.beside_curves.draw(ui, page.cut_top(panels.beside_curves.height, kGap));
  panels.reasons.draw(ui, reasons);
  return growing_card(ui, "settings", page,
                      [&](Rect& column) { column.cut_top(settings_panel(ui, column)); });
}

}  // namespace

bool is_wide(Rect page) { return page.width() + 2 * kGap >= kWideScreen; }

float lay_out_runs(Ui& ui, Rect page, const RunPanels& panels) {
  return is_wide(page) ? wide_layout(ui, page, panels) : narrow_layout(ui, page, panels);
}

void draw_page(Ui& ui) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(screen);
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ui.canvas.paint_to(ImGui::GetWindowDrawList());
  const float top = ImGui::GetCursorScreenPos().y;
  const Rect page{kGap, top + 1, screen.x - kGap,
                  top + std::max(screen.y, kLeastWideHeight) - kGap};
  finish_window(ui, view_of(*ui.app.experiment().lab).draw(ui, page) + kGap - 1);
  ImGui::End();
}

}  // namespace lslab
