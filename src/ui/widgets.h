// The lab's controls. Each is given its place; ImGui supplies the pointer logic and the pop-ups.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/ui.h"

namespace lslab {

constexpr float kPanelPadding = 12;
constexpr float kControlHeight = 28;
constexpr Font kControlFont{12.5};

inline float control_height() { return touchable(kControlHeight); }
// How much higher so many rows of controls are on a touch screen.
inline float room_for_fingers(float rows) { return rows * (control_height() - kControlHeight); }

enum class Icon : std::uint8_t {
  kNone,
  kPlay,
  kPause,
  kStep,
  kReset,
  kClose,
  kUp,
  kDown,
  kRight,
  kLeft,
  kTick
};
void draw_icon(Canvas& canvas, Point centre, Icon icon, Color color);

// Draws a panel's card, and returns the room inside.
Rect card(Ui& ui, Rect area);

// A card as high as what `fill` cuts off the top of the column that it is given. Returns its
// bottom.
float growing_card(Ui& ui, const std::string& id, Rect column,
                   const std::function<void(Rect&)>& fill);

// A heading, cut off the left of `row`.
void lead_heading(Ui& ui, Rect& row, std::string_view text);

struct Button {
  std::string_view label;
  Icon icon = Icon::kNone;
  bool on = false;  // or the main thing to press
  bool bare = false;
  bool accent = false;    // it invites
  std::string_view tip;   // also the name of one with no label
  std::string_view name;  // for a screen reader, where the label is not enough
  Role role = Role::kButton;
};
Touch button(Ui& ui, const std::string& id, Rect area, const Button& look);
// The same, as wide as its label, cut off the right of `row`.
bool button_at_right(Ui& ui, const std::string& id, Rect& row, const Button& look);

// Returns whether it was clicked.
bool checkbox(Ui& ui, const std::string& id, Rect area, const Button& look);

struct Option {
  std::string_view id;  // ends its control's id, and is the same in every language
  std::string_view label;
  std::string_view help;  // in a menu
};

struct Choice {
  std::string_view name;
  std::span<const Option> options;
  int chosen = -1;
  bool literal = false;  // the options are as in a link
};
// Each returns what the user chose in this frame, if anything.
std::optional<int> segmented(Ui& ui, const std::string& id, Rect area, const Choice& choice);
float segmented_width(const Ui& ui, const Choice& choice);
// Positions run from 0 to 1. Without one there is no knob. Without a scale, the keyboard uses a
// value box instead.
std::optional<double> slider(Ui& ui, const std::string& id, Rect area,
                             std::optional<double> position, Color color,
                             const std::optional<Scale>& scale = std::nullopt);

// The pointer's height, while it drags this handle.
std::optional<float> vertical_drag(Ui& ui, const std::string& id, Rect handle);

// The same for a reference line across `plot`, and the flag at its end.
std::optional<float> drag_of_line(Ui& ui, Rect plot, Rect flag);

// `label` is what the closed menu shows, already translated.
std::optional<int> menu(Ui& ui, const std::string& id, Rect area, std::string_view label,
                        const Choice& choice);

// A value that opens a text field when clicked.
void value_box(Ui& ui, const std::string& id, Rect area, Entry field,
               const std::function<void(std::string_view)>& on_commit);
// The phone's keyboard that has all the keys for a number in this range.
std::string_view keyboard_for(const Range& range);

// A muted sentence in the middle of an otherwise empty area.
void placeholder(Ui& ui, Rect area, std::string_view text);

}  // namespace lslab
