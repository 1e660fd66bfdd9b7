// The canvas for those without a pointer or sight, and the ring by which a lesson points.
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.h"
#include "ui/ui.h"

namespace lslab {
namespace {

bool is_part_of(std::string_view id, std::string_view whole) {
  return !whole.empty() && id.starts_with(whole) &&
         (id.size() == whole.size() || id[whole.size()] == '/');
}

}  // namespace

void Ui::offer(const std::string& id, Rect area, Entry entry) {
  if (id == remote.focus) {
    focused_ = area;
    if (std::exchange(remote.just_moved, false))
      ImGui::ScrollToRect(ImGui::GetCurrentWindow(),
                          {area.left, area.top - 30, area.right, area.bottom + 30});
    // A lesson explains its own control, and the help would cover what changes.
    const bool in_lesson = app.guide() != nullptr && is_part_of(id, app.guide()->control);
    if (!entry.help.empty() && !in_lesson) tooltip(area, entry.help);
  }
  if (!outline) return;
  entry.id = id;
  entry.area = area;
  entry.locked = locked_;
  outline->add(std::move(entry));
}

std::optional<std::string> Ui::command_for(const std::string& id) {
  if (locked_ || remote.target != id) return std::nullopt;
  remote.target.clear();
  return remote.command;
}

Touch Ui::press(const std::string& id, Rect area, Entry entry) {
  Touch pressed = touch(id, area);
  offer(id, area, std::move(entry));
  pressed.clicked |= command_for(id).has_value();
  return pressed;
}

std::optional<double> Ui::adjust(const std::string& id, Rect area, const Scale& scale,
                                 double position) {
  offer(id, area,
        {.role = Role::kSlider,
         .name = scale.name,
         .value = scale.value,
         .stop = static_cast<int>(std::lround(position * scale.stops)),
         .stops = scale.stops});
  const auto command = command_for(id);
  const auto stop = to_number(command.value_or(""));
  if (command && !stop)
    attempt([&] { throw bad_value(id, *command, tr("a number from {} to {}", 0, scale.stops)); });
  return stop ? std::optional(std::clamp(*stop / scale.stops, 0.0, 1.0)) : std::nullopt;
}

void Ui::chart(Rect area, const std::function<Description()>& describe) {
  if (outline) outline->add_chart(area, describe());
}

void Ui::note_if_pointed_at(const std::string& id, Rect area) {
  if (locked_ || app.guide() == nullptr || !is_part_of(id, app.guide()->control)) return;
  if (frames_into_guide_ == 1)  // once the new step's panels have their sizes
    ImGui::ScrollToRect(ImGui::GetCurrentWindow(),
                        {area.left, area.top - 20, area.right, area.bottom + 20});
  const Rect was = pointed_at_.value_or(area);
  pointed_at_ = {std::min(was.left, area.left), std::min(was.top, area.top),
                 std::max(was.right, area.right), std::max(was.bottom, area.bottom)};
}

void Ui::draw_rings() {
  if (focused_) canvas.frame(focused_->inset(-2, -2), {palette().ink, 2}, 8);
  if (!pointed_at_) return;
  canvas.frame(pointed_at_->inset(-1, -1), {palette().reference, 3}, 8);
}

}  // namespace lslab
