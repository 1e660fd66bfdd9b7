// What every panel is given: the app, a canvas, and the pointer.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "app/app.h"
#include "app/outline.h"
#include "ui/imgui_canvas.h"

namespace lslab {

// What the HTML round the canvas does for it.
class Host {
 public:
  virtual ~Host() = default;
  virtual void show_error(const std::string& message) = 0;
  // Lays a text field over `area`; what is typed comes back through Ui::commit_text.
  virtual void edit_text(const Entry& field) = 0;
  virtual void copy(const std::string& text) = 0;
  // For new data, or about the columns of that which is loaded.
  virtual void ask_for_data(bool about_columns) = 0;
};

struct Touch {
  bool hovered = false;
  bool held = false;
  bool clicked = false;
  bool released = false;  // in this frame, wherever the pointer is
  Point pointer;
  Point start;

  // Held, and moved more sideways than up or down.
  [[nodiscard]] bool sliding() const;
};

// What the panels remember from frame to frame. None of it is in a link.
struct PanelState {
  int open_agent = -1;
  std::set<std::string> unfolded;  // by control id
  std::map<std::string, float> card_heights;
  bool resized = false;  // a card, in this frame; so another must follow
  std::string page;
  std::string_view view;
  std::string copied;  // what has really reached the clipboard

  std::optional<PeriodPlot> curves;
  int tapped_point = -1;  // of a sweep
};

// What the keyboard or a screen reader is doing, by control id.
struct Remote {
  std::string focus;
  bool just_moved = false;
  std::string target;
  std::string command;  // for the target: a text box's text, a slider's stop, or nothing
  std::string opens;    // a text box to start typing in
  float scroll = 0;     // pixels down the page
  bool escaped = false;
};

// A slider, as it is spoken of and stepped through.
struct Scale {
  std::string name;
  std::string value;
  int stops = 100;
};

class Ui {
 public:
  Ui(App& app, Host& host, std::string regular_font, std::string bold_font);

  void start_frame(bool dark, bool outlined);
  void end_frame();

  // Makes `area` a control. A finger that moves up or down on it scrolls the page instead, unless
  // the control calls `keep_finger`.
  Touch touch(const std::string& id, Rect area);
  // The same, and the keyboard can click it.
  Touch press(const std::string& id, Rect area, Entry entry = {});
  // Lets the keyboard move what a pointer drags. Positions run from 0 to 1.
  std::optional<double> adjust(const std::string& id, Rect area, const Scale& scale,
                               double position);
  // Puts a control in the outline, and returns what has been done to it there.
  void offer(const std::string& id, Rect area, Entry entry);
  std::optional<std::string> command_for(const std::string& id);
  // Widens the lesson's ring to `area`, if it is round this control.
  void note_if_pointed_at(const std::string& id, Rect area);
  // Call before drawing it.
  void chart(Rect area, const std::function<Description()>& describe);
  // A finger that lands here drags, even upwards.
  void add_grip(Rect area) { grips_.push_back(area); }
  [[nodiscard]] bool has_grip_at(Point point) const;
  // Draws a panel. If the link locks it, its controls do nothing.
  void as_panel(Panel panel, const std::function<void()>& draw);
  // For controls that no lock may stop, such as Run.
  void unlocked(const std::function<void()>& draw);
  void keep_finger() { finger_kept_ = true; }
  // For read-outs: where the pointer is, unless it is dragging or a menu is open.
  [[nodiscard]] std::optional<Point> resting_pointer() const;
  void tooltip(Rect beside, std::string text);
  // Whether what is under the pointer can scroll further that way. If not, the page round it may.
  [[nodiscard]] bool can_scroll(bool down) const { return down ? room_below_ : room_above_; }
  // Call last inside a window that scrolls.
  void scroll_by_finger();

  // Shows an InputError instead of throwing it.
  void attempt(const std::function<void()>& change);
  // The same once the frame is drawn, for a change that would pull the scene from under a panel.
  void after_frame(std::function<void()> change) { after_frame_ = std::move(change); }

  void edit_text(const Entry& field, std::function<void(std::string_view)> on_commit);
  void commit_text(std::string_view text) const;  // may throw an InputError

  void ask_for_data(bool about_columns = false) { host_->ask_for_data(about_columns); }
  void copy(const std::string& text) { host_->copy(text); }

  // Names the page that is being drawn. A new one starts at its top.
  void enter(std::string_view page);
  // Flips a fold if `toggle`, and returns whether it is open.
  bool unfolded(const std::string& id, bool toggle);

  [[nodiscard]] const Palette& palette() const { return canvas.palette(); }
  // Where each control of this frame is, so that tests can click the real canvas.
  [[nodiscard]] const std::map<std::string, Rect>& controls() const { return controls_; }

  App& app;
  ImGuiCanvas canvas;
  PanelState state;
  Remote remote;
  std::optional<Outline> outline;  // only in the frames that are asked for one
  bool flowing = false;  // the canvas is as high as what is drawn, and the browser scrolls it

 private:
  void draw_rings();

  Host* host_;
  std::map<std::string, Rect> controls_;
  std::function<void(std::string_view)> on_commit_;
  std::function<void()> after_frame_;
  Rect tooltip_beside_;
  int guide_number_ = 0;
  int frames_into_guide_ = 0;
  std::string tooltip_;
  bool finger_kept_ = false;
  bool scrolling_ = false;
  bool room_above_ = false;
  bool room_below_ = false;
  bool locked_ = false;
  std::vector<Rect> locked_controls_;
  std::vector<Rect> grips_;
  std::optional<Rect> pointed_at_;
  std::optional<Rect> focused_;
};

bool pointer_is_finger();
// Whether the button has just come up after the second click of two.
bool ends_double_click();
// A control's width or height: on a touch screen, at least what a finger needs.
float touchable(float size);
// ImGui takes a quick press and release one frame at a time.
bool has_queued_input();
// Ends a press without a click.
void abandon_pointer();

}  // namespace lslab
