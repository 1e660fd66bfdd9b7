#include "ui/widgets.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include "core/language.h"

namespace lslab {
namespace {

constexpr float kRadius = 7;

void draw_well(Ui& ui, Rect area, bool hovered) {
  ui.canvas.box(area, hovered ? ui.palette().rule : ui.palette().control, kRadius);
}

Font font_of(const Choice& choice) {
  return {.size = kControlFont.size, .literal = choice.literal};
}

float least_width(const Ui& ui, const Choice& choice, const Option& option) {
  return touchable(ui.canvas.width(option.label, font_of(choice)) + 8);
}

std::optional<int> menu_items(Ui& ui, const std::string& id, float width, const Choice& choice) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect column = Rect{corner.x, corner.y, corner.x + width, 0}.inset(5, 5);
  std::optional<int> picked;
  for (int i = 0; i < std::ssize(choice.options); ++i) {
    const Option& item = choice.options[i];
    Rect row = column.cut_top(
        touchable(30 + ui.canvas.paragraph_height(item.help, kSmall, column.width() - 16)));
    const Touch touch = ui.press(id + "/" + std::string(item.id), row);
    if (touch.hovered) ui.canvas.box(row, ui.palette().control, 5);
    row = row.inset(8, 5);
    ui.canvas.text(row.cut_top(19), item.label, {.bold = true, .literal = choice.literal},
                   ui.palette().ink);
    ui.canvas.paragraph(row, item.help, kSmall, ui.palette().muted);
    if (touch.clicked) picked = i;
  }
  ImGui::Dummy({width, 5});
  return picked;
}

}  // namespace

void draw_icon(Canvas& canvas, Point centre, Icon icon, Color color) {
  const auto at = [&](float x, float y) { return centre + Point{x, y}; };
  const auto bar = [&](float x) { canvas.box(Rect::around(at(x, 0), 3, 12), color, 1); };
  const auto chevron = [&](Point a, Point b, Point c) {
    canvas.polyline(std::array{a, b, c}, {color, 1.6F});
  };
  switch (icon) {
    case Icon::kNone:
      return;
    case Icon::kPlay:
      return canvas.triangle(at(-4, -7), at(7, 0), at(-4, 7), color);
    case Icon::kPause:
      bar(-3);
      return bar(3);
    case Icon::kStep:
      bar(5);
      return canvas.triangle(at(-6, -6), at(3, 0), at(-6, 6), color);
    case Icon::kReset:
      bar(-7);
      canvas.triangle(at(1, -5), at(-6, 0), at(1, 5), color);
      return canvas.triangle(at(8, -5), at(1, 0), at(8, 5), color);
    case Icon::kClose:
      canvas.line(at(-4, -4), at(4, 4), {color, 1.5});
      return canvas.line(at(-4, 4), at(4, -4), {color, 1.5});
    case Icon::kTick:
      return chevron(at(-4, 0), at(-1, 3), at(4, -3));
    case Icon::kUp:
      return chevron(at(-4, 2), at(0, -2), at(4, 2));
    case Icon::kDown:
      return chevron(at(-4, -2), at(0, 2), at(4, -2));
    case Icon::kRight:
      return chevron(at(-2, -4), at(2, 0), at(-2, 4));
    case Icon::kLeft:
      return chevron(at(2, -4), at(-2, 0), at(2, 4));
  }
}

Rect card(Ui& ui, Rect area) {
  if (ui.outline) ui.outline->start_card(area);
  ui.canvas.box(area, ui.palette().panel, 10);
  ui.canvas.frame(area, {ui.palette().rule}, 10);
  return area.inset(kPanelPadding, kPanelPadding - 2);
}

float growing_card(Ui& ui, const std::string& id, Rect column,
                   const std::function<void(Rect&)>& fill) {
  // The card is drawn first, so it has the height that its contents had in the last frame.
  float& height = ui.state.card_heights[id];
  column.bottom = column.top + height;
  Rect inside = card(ui, column);
  fill(inside);
  const float needed = inside.top - column.top + kPanelPadding;
  ui.state.resized |= std::abs(needed - height) > 0.1F;
  height = needed;
  return column.top + height;
}

void lead_heading(Ui& ui, Rect& row, std::string_view text) {
  ui.canvas.text(row.cut_left(std::min(ui.canvas.width(text, kHeading), row.width()), 10), text,
                 kHeading, ui.palette().ink);
}

Touch button(Ui& ui, const std::string& id, Rect area, const Button& look) {
  const Palette& palette = ui.palette();
  const std::string_view seen = look.label.empty() ? look.tip : look.label;
  const Touch touch = ui.press(id, area,
                               {.role = look.role,
                                .name = std::string(look.name.empty() ? seen : look.name),
                                .help = std::string(look.label.empty() ? "" : look.tip),
                                .on = look.on});
  if (look.on && !look.bare) {
    ui.canvas.box(area, palette.ink.faded(touch.hovered ? 0.85F : 1), kRadius);
  } else if (look.accent) {
    ui.canvas.box(area, palette.reference.faded(touch.hovered ? 0.24F : 0.13F), kRadius);
  } else if (!look.bare || touch.hovered) {
    draw_well(ui, area, touch.hovered);
  }
  const Color usual = look.accent ? palette.reference : palette.ink;
  const Color quiet = look.bare ? palette.muted : usual;
  const Color ink = look.on && !look.bare ? palette.panel : quiet;
  draw_icon(ui.canvas, area.centre(), look.icon, ink);
  if (!look.label.empty())
    ui.canvas.text(area.inset(4, 0), look.label, kControlFont, ink, Align::kCentre);
  if (touch.hovered && !look.tip.empty()) ui.tooltip(area, std::string(look.tip));
  return touch;
}

bool button_at_right(Ui& ui, const std::string& id, Rect& row, const Button& look) {
  return button(ui, id, row.cut_right(touchable(ui.canvas.width(look.label, kControlFont) + 20), 6),
                look)
      .clicked;
}

bool checkbox(Ui& ui, const std::string& id, Rect area, const Button& look) {
  const bool clicked =
      button(
          ui, id, area,
          {.on = look.on, .bare = true, .tip = look.tip, .name = look.label, .role = Role::kToggle})
          .clicked;
  area = area.inset(5, 0);
  const Point centre = area.cut_left(15, 6).centre();
  ui.canvas.frame(Rect::around(centre, 15, 15), {ui.palette().muted, 1.25}, 4);
  if (look.on) draw_icon(ui.canvas, centre, Icon::kTick, ui.palette().ink);
  ui.canvas.text(area, look.label, kControlFont, ui.palette().ink);
  return clicked;
}

float segmented_width(const Ui& ui, const Choice& choice) {
  float total = 0;
  for (const Option& option : choice.options) total += least_width(ui, choice, option);
  return total;
}

std::optional<int> segmented(Ui& ui, const std::string& id, Rect area, const Choice& choice) {
  const Palette& palette = ui.palette();
  draw_well(ui, area, false);
  const float spare =
      (area.width() - segmented_width(ui, choice)) / static_cast<float>(choice.options.size());
  std::optional<int> picked;
  for (int i = 0; i < std::ssize(choice.options); ++i) {
    const Option& option = choice.options[i];
    const bool chosen = i == choice.chosen;
    const Rect part = area.cut_left(least_width(ui, choice, option) + spare);
    const Touch touch =
        ui.press(id + "/" + std::string(option.id), part,
                 {.role = Role::kRadio,
                  .name = fmt::format("{}: {}", tr(choice.name),
                                      choice.literal ? option.label : tr(option.label)),
                  .value = id,
                  .on = chosen});
    if (chosen) {
      ui.canvas.box(part.inset(2, 2), palette.panel, kRadius - 2);
      ui.canvas.frame(part.inset(2, 2), {palette.muted}, kRadius - 2);
    }
    ui.canvas.text(part, option.label, font_of(choice),
                   chosen || touch.hovered ? palette.ink : palette.muted, Align::kCentre);
    if (touch.clicked && !chosen) picked = i;
  }
  return picked;
}

std::optional<double> slider(Ui& ui, const std::string& id, Rect area,
                             std::optional<double> position, Color color,
                             const std::optional<Scale>& scale) {
  constexpr float kKnob = 7;
  const Touch touch = ui.touch(id, area);
  const Axis axis{0, 1, area.left + kKnob, area.right - kKnob};
  Rect rail = Rect::around(area.centre(), area.width(), 4);
  ui.canvas.box(rail, ui.palette().rule, 2);
  if (position) {
    rail.right = axis.clamped_pixel(*position);
    ui.canvas.box(rail, color, 2);
    ui.canvas.ring({rail.right, area.centre().y}, touch.hovered || touch.held ? kKnob + 1 : kKnob,
                   color);
  }
  // A finger that only lands here may be about to scroll.
  const bool means_it = !pointer_is_finger() || touch.sliding();
  if ((touch.held && means_it) || touch.clicked) return axis.value(touch.pointer.x);
  return scale ? ui.adjust(id, area, *scale, position.value_or(0.5)) : std::nullopt;
}

std::optional<float> vertical_drag(Ui& ui, const std::string& id, Rect handle) {
  const Touch touch = ui.touch(id, handle);
  ui.add_grip(handle);
  if (touch.hovered || touch.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  if (!touch.held) return std::nullopt;
  ui.keep_finger();
  return touch.pointer.y != touch.start.y ? std::optional(touch.pointer.y) : std::nullopt;
}

std::optional<float> drag_of_line(Ui& ui, Rect plot, Rect flag) {
  const Point at = flag.centre();
  const auto by_flag = vertical_drag(
      ui, "reference/handle", Rect::around(at, std::max(flag.width() + 4, 44.F), touchable(38)));
  const auto by_line =
      vertical_drag(ui, "reference/line", {plot.left, at.y - 5, flag.left, at.y + 5});
  return by_flag ? by_flag : by_line;
}

std::optional<int> menu(Ui& ui, const std::string& id, Rect area, std::string_view label,
                        const Choice& choice) {
  const Touch touch =
      ui.press(id, area,
               {.role = Role::kFold,
                .name = choice.name.empty() ? std::string(label)
                                            : fmt::format("{}: {}", tr(choice.name), label),
                .on = ImGui::IsPopupOpen(id.c_str())});
  draw_well(ui, area, touch.hovered);
  Rect inside = area.inset(10, 0);
  draw_icon(ui.canvas, inside.cut_right(10, 4).centre(), Icon::kDown, ui.palette().muted);
  ui.canvas.text(inside, label, {.literal = true}, ui.palette().ink);
  if (touch.clicked) ImGui::OpenPopup(id.c_str());

  // The list opens downwards or upwards, whichever has more room.
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(std::max(area.width(), 300.F), screen.x - 16);
  const float room = screen.y - area.bottom - 12;
  const bool hangs = room > screen.y / 2;
  ImGui::SetNextWindowPos(
      {std::min(area.left, screen.x - width - 8), hangs ? area.bottom + 4 : area.top - 4},
      ImGuiCond_Always, {0, hangs ? 0.F : 1.F});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.x, hangs ? room : area.top - 12});
  if (!ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove)) return std::nullopt;
  ImDrawList* const beneath = ui.canvas.list();
  ui.canvas.paint_to(ImGui::GetWindowDrawList());
  const auto picked = menu_items(ui, id, width, choice);
  const bool left =
      ui.remote.escaped || (!ui.remote.focus.empty() && !ui.remote.focus.starts_with(id));
  if (picked || left) ImGui::CloseCurrentPopup();
  ui.scroll_by_finger();
  ImGui::EndPopup();
  ui.canvas.paint_to(beneath);
  return picked;
}

void value_box(Ui& ui, const std::string& id, Rect area, Entry field,
               const std::function<void(std::string_view)>& on_commit) {
  field.role = Role::kTextbox;
  field.id = id;
  field.area = area;
  const Touch touch = ui.touch(id, area);
  ui.offer(id, area, field);
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  draw_well(ui, area, touch.hovered);
  const bool mixed = field.value.empty();
  ui.canvas.text(area.inset(7, 0), mixed ? tr("mixed") : field.value,
                 {.size = kControlFont.size, .literal = true},
                 mixed ? ui.palette().muted : ui.palette().ink, Align::kRight);
  if (touch.clicked || ui.remote.opens == id) ui.edit_text(field, on_commit);
  if (const auto typed = ui.command_for(id)) ui.attempt([&] { on_commit(*typed); });
}

std::string_view keyboard_for(const Range& range) {
  if (range.min < 0) return "signed";
  return range.whole ? "numeric" : "decimal";
}

void placeholder(Ui& ui, Rect area, std::string_view text) {
  const float width = std::min(area.width(), 340.F);
  ui.canvas.paragraph(
      Rect::around(area.centre(), width, ui.canvas.paragraph_height(text, kBody, width)), text,
      kBody, ui.palette().muted, Align::kCentre);
}

}  // namespace lslab
