#include "ui/layout.h"

#include <algorithm>
#include <cmath>

#include "ui/bench/pages.h"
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

float settings_width(Rect page) {
  return std::round(std::clamp(0.2F * page.width(), 250.F, 290.F));
}

float wide_watch(Ui& ui, Rect page, const RunPanels& panels) {
  const float side = std::round(std::clamp(0.39F * page.width(), 340.F, 560.F));
  Rect top = page.cut_top(std::round(std::max(kLeastTopHeight, 0.475F * page.height())), kGap);
  const Rect transport = page.cut_top(transport_height(page.width(), panels), kGap);
  if (ui.app.bench().view() == ViewName::kInside) {
    page.bottom = std::max(page.bottom, page.top + panels.inside.height);
    panels.inside.draw(ui, page);
  } else {
    // A drag empties the replays until the next frame, so the charts of them are drawn first.
    panels.beside_curves.draw(ui, page.cut_right(side, kGap));
    curves_panel(ui, page);
  }
  panels.reasons.draw(
      ui, top.cut_right(std::max(side, std::round(panels.reasons_share * top.width())), kGap));
  panels.stage.draw(ui, top);
  transport_panel(ui, transport, panels);
  return page.bottom;
}

float narrow_watch(Ui& ui, Rect page, const RunPanels& panels) {
  panels.stage.draw(ui, page.cut_top(panels.stage.height, kGap));
  transport_panel(ui, page.cut_top(transport_height(page.width(), panels), kGap), panels);
  if (ui.app.bench().view() == ViewName::kInside) {
    panels.inside.draw(ui, page.cut_top(panels.inside.height));
    return page.top;
  }
  const Rect reasons = page.cut_top(panels.reasons.height, kGap);
  curves_panel(ui, page.cut_top(380, kGap));
  panels.beside_curves.draw(ui, page.cut_top(panels.beside_curves.height));
  panels.reasons.draw(ui, reasons);
  return page.top;
}

float draw_view(Ui& ui, Rect area, const RunPanels& panels, bool wide) {
  switch (ui.app.bench().view()) {
    case ViewName::kCompare:
      return compare_page(ui, area);
    case ViewName::kSweep:
      return sweep_page(ui, area);
    case ViewName::kTune:
      return tune_page(ui, area);
    default:
      return wide ? wide_watch(ui, area, panels) : narrow_watch(ui, area, panels);
  }
}

void view_bar(Ui& ui, Rect area) {
  constexpr std::array<std::string_view, kViewWords.size()> kTitles{"Watch", "Inside", "Compare",
                                                                    "Sweep", "Tune"};
  const auto views = views_of(*ui.app.experiment().lab);
  std::vector<std::string_view> titles(views.size());
  std::ranges::transform(views, titles.begin(),
                         [&](ViewName view) { return kTitles.at(static_cast<std::size_t>(view)); });
  const auto chosen = std::ranges::find(views, ui.app.bench().view()) - views.begin();
  card(ui, area);
  if (const auto picked = segmented(ui, "view", area.inset(4, 4), titles, static_cast<int>(chosen)))
    ui.app.set_view(views[*picked]);
}

}  // namespace

bool is_wide(Rect page) { return page.width() + 2 * kGap >= kWideScreen; }

float content_width(Rect page) {
  return page.width() - (is_wide(page) ? settings_width(page) + kGap : 0);
}

float lay_out_runs(Ui& ui, Rect page, const RunPanels& panels) {
  const bool wide = is_wide(page);
  Rect side = wide ? page.cut_left(settings_width(page), kGap) : Rect{};
  const Rect bar = (wide ? side : page).cut_top(38, kGap);
  float bottom = draw_view(ui, page, panels, wide);
  if (wide) {
    side.bottom = bottom = std::max(bottom, side.bottom);
    scrolling_settings(ui, side);
  } else {
    page.top = bottom + kGap;
    bottom = growing_card(ui, "settings", page,
                          [&](Rect& column) { column.cut_top(settings_panel(ui, column)); });
  }
  view_bar(ui, bar);  // last, so that a scene is never drawn before it has been updated
  return bottom;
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
