#include "ui/ui.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include "core/language.h"

namespace lslab {

bool pointer_is_finger() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

bool ends_double_click() {
  return ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
         ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
}

float touchable(float size) {
  constexpr float kFinger = 44;
  return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0
             ? std::max(size, kFinger)
             : size;
}

bool has_queued_input() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

void abandon_pointer() {
  ImGui::GetIO().ClearEventsQueue();
  ImGui::GetIO().ClearInputMouse();
  ImGui::ClearActiveID();
}

bool Touch::sliding() const {
  return held && std::abs(pointer.x - start.x) > std::max(4.F, std::abs(pointer.y - start.y));
}

Ui::Ui(App& app, Host& host, std::string regular_font, std::string bold_font)
    : app(app), canvas(std::move(regular_font), std::move(bold_font)), host_(&host) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.MouseDoubleClickTime = 0.5;  // as on Windows and macOS

  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.PopupRounding = 8;
  style.ScrollbarSize = 8;
  style.AntiAliasedLinesUseTex = false;
  style.CircleTessellationMaxError = 0.1F;
}

void Ui::start_frame(bool dark, bool outlined) {
  outline = outlined ? std::optional(Outline()) : std::nullopt;
  canvas.start_frame(palette_for(app.experiment(), dark), outline ? &*outline : nullptr);
  const auto set = [](ImGuiCol slot, Color color) {
    ImGui::GetStyle().Colors[slot] = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
  };
  set(ImGuiCol_PopupBg, palette().panel);
  set(ImGuiCol_Border, palette().muted.faded(0.6F));
  set(ImGuiCol_ScrollbarBg, palette().panel.faded(0));
  set(ImGuiCol_ScrollbarGrab, palette().muted.faded(0.45F));
  set(ImGuiCol_ScrollbarGrabHovered, palette().muted);
  set(ImGuiCol_ScrollbarGrabActive, palette().muted);
  const int guide = app.guide() != nullptr ? app.guide()->number : 0;
  frames_into_guide_ =
      std::exchange(guide_number_, guide) == guide ? std::min(frames_into_guide_ + 1, 2) : 0;
  controls_.clear();
  grips_.clear();
  pointed_at_ = focused_ = std::nullopt;
  state.curves.reset();
  state.resized = false;
  tooltip_.clear();
  room_above_ = room_below_ = false;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) finger_kept_ = scrolling_ = false;
}

void Ui::end_frame() {
  if (after_frame_) attempt(std::exchange(after_frame_, nullptr));
  remote.target.clear();
  remote.opens.clear();
  remote.escaped = false;
  canvas.stop_outlining();
  canvas.paint_to(ImGui::GetForegroundDrawList());
  draw_rings();
  if (tooltip_.empty()) return;
  constexpr Font kFont{12.5};
  constexpr float kPadding = 10;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float text_width = std::min(canvas.width(tooltip_, kFont) + 1, 290.F);
  const float width = text_width + 2 * kPadding;
  const float height = canvas.paragraph_height(tooltip_, kFont, text_width) + 14;
  const float left = std::max(4.F, std::min(tooltip_beside_.left, screen.x - width - 4));
  const bool fits_below = tooltip_beside_.bottom + height + 10 < screen.y;
  const float top = fits_below ? tooltip_beside_.bottom + 6 : tooltip_beside_.top - 6 - height;
  const Rect box{left, top, left + width, top + height};
  canvas.box(box, palette().ink, 7);
  canvas.paragraph(box.inset(kPadding, 7), tooltip_, kFont, palette().panel);
}

Touch Ui::touch(const std::string& id, Rect area) {
  controls_[id] = area;
  note_if_pointed_at(id, area);
  if (locked_) {
    locked_controls_.push_back(area);
    return {};
  }
  ImGui::SetCursorScreenPos({area.left, area.top});
  const bool clicked = ImGui::InvisibleButton(
      id.c_str(), {std::max(area.width(), 1.F), std::max(area.height(), 1.F)});
  const ImGuiIO& io = ImGui::GetIO();
  const Touch touch{// A lifted finger leaves a read-out, but no highlight.
                    .hovered = ImGui::IsItemHovered() && (!pointer_is_finger() || io.MouseDown[0]),

                    .held = ImGui::IsItemActive(),
                    .clicked = clicked,
                    .released = ImGui::IsItemDeactivated() && !scrolling_,
                    .pointer = {io.MousePos.x, io.MousePos.y},
                    .start = {io.MouseClickedPos[0].x, io.MouseClickedPos[0].y}};
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (touch.sliding()) keep_finger();
  return touch;
}

void Ui::as_panel(Panel panel, const std::function<void()>& draw) {
  const bool outer = std::exchange(locked_, locked_ || app.framing().lock.has(panel));
  draw();
  locked_ = outer;
  // Buttons and sliders fade. Pictures that can be clicked stay as they are.
  constexpr float kTallestControl = 44;
  for (const Rect area : std::exchange(locked_controls_, {})) {
    if (area.height() <= kTallestControl && area.height() > 12)
      canvas.box(area.inset(-1, 0), palette().panel.faded(0.55F), 0);
  }
}

void Ui::unlocked(const std::function<void()>& draw) {
  const bool outer = std::exchange(locked_, false);
  draw();
  locked_ = outer;
}

std::optional<Point> Ui::resting_pointer() const {
  if (scrolling_ || finger_kept_ ||
      !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    return std::nullopt;
  }
  return Point{ImGui::GetMousePos().x, ImGui::GetMousePos().y};
}

bool Ui::has_grip_at(Point point) const {
  return std::ranges::any_of(grips_, [&](Rect grip) { return grip.contains(point); });
}

void Ui::tooltip(Rect beside, std::string text) {
  if (pointer_is_finger() || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
  tooltip_beside_ = beside;
  tooltip_ = std::move(text);
}

void Ui::scroll_by_finger() {
  const bool is_page = ImGui::GetCurrentWindow()->ParentWindow == nullptr;
  if (is_page || ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    room_above_ |= ImGui::GetScrollY() > 0;
    room_below_ |= ImGui::GetScrollY() < ImGui::GetScrollMaxY() - 1;
  }
  const ImGuiIO& io = ImGui::GetIO();
  if (!pointer_is_finger() || !io.MouseDown[0] || finger_kept_ || ImGui::GetScrollMaxY() < 2 ||
      !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    return;
  }
  if (std::abs(io.MousePos.y - io.MouseClickedPos[0].y) > 8) scrolling_ = true;
  if (!scrolling_) return;
  ImGui::ClearActiveID();
  ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
}

void Ui::attempt(const std::function<void()>& change) {
  try {
    change();
  } catch (const InputError& error) {
    host_->show_error(error.what());
  } catch (const std::bad_alloc&) {
    host_->show_error(caught_cause());
  }
}

void Ui::edit_text(const Entry& field, std::function<void(std::string_view)> on_commit) {
  on_commit_ = std::move(on_commit);
  Entry named = field;
  named.name = tr(field.name);
  host_->edit_text(named);
}

void Ui::commit_text(std::string_view text) const {
  if (on_commit_) on_commit_(text);
}

void Ui::enter(std::string_view page) {
  if (page == state.page) return;
  state = {.page = std::string(page)};
  ImGui::SetScrollY(0);
}

bool Ui::unfolded(const std::string& id, bool toggle) {
  if (toggle && state.unfolded.erase(id) == 0) state.unfolded.insert(id);
  return state.unfolded.contains(id);
}

}  // namespace lslab
