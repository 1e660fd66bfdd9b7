#include <algorithm>
#include <cmath>

#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kGap = 10;
constexpr float kWideScreen = 1000;
constexpr float kLeastWideHeight = 690;  // a lower window scrolls
constexpr float kReasonsHeight = 338;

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

void wide_layout(Ui& ui, Rect page) {
  const Rect settings =
      page.cut_left(std::round(std::clamp(0.2F * page.width(), 250.F, 290.F)), kGap);
  const float side = std::round(std::clamp(0.39F * page.width(), 340.F, 560.F));
  Rect top = page.cut_top(std::round(std::max(kReasonsHeight, 0.475F * page.height())), kGap);
  const Rect transport = page.cut_top(transport_height(page.width()), kGap);
  // A drag empties the replays until the next frame, so the charts of them are drawn first.
  reference_panel(ui, page.cut_right(side, kGap));
  curves_panel(ui, page);
  reasons_panel(ui, top.cut_right(side, kGap));
  stage_panel(ui, top);
  transport_panel(ui, transport);
  scrolling_settings(ui, settings);
}

// Returns the page's bottom.
float narrow_layout(Ui& ui, Rect page) {
  const Stage& stage = ui.app.stage;
  const float across = stage.driver() ? 2 : 3;
  const float rows = std::max(1.F, std::ceil(static_cast<float>(stage.tracks().size()) / across));
  const float cell = std::min(page.width() / 3, 190.F) + (stage.driver() ? 20.F : 60.F);
  stage_panel(ui, page.cut_top(std::round(rows * cell) + (stage.driver() ? 110.F : 56.F), kGap));
  transport_panel(ui, page.cut_top(transport_height(page.width()), kGap));
  const Rect reasons = page.cut_top(kReasonsHeight + 48, kGap);
  curves_panel(ui, page.cut_top(380, kGap));
  reference_panel(ui, page.cut_top(340, kGap));
  reasons_panel(ui, reasons);
  // The card is drawn first, so it has the height that its contents had in the last frame.
  const Rect settings = page.cut_top(ui.state.settings_height + 2 * kPanelPadding);
  ui.state.settings_height = settings_panel(ui, card(ui, settings));
  return settings.bottom;
}

}  // namespace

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
  float bottom = page.bottom;
  if (screen.x >= kWideScreen) {
    wide_layout(ui, page);
  } else {
    bottom = narrow_layout(ui, page);
  }
  finish_window(ui, bottom + kGap - 1);
  ImGui::End();
}

}  // namespace lslab
