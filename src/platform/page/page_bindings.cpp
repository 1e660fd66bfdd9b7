// The page's C++ half: web/lab.js feeds it input, frames and the workers' results.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "core/file.h"
#include "core/language.h"
#include "core/text.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "labs/list.h"
#include "platform/embind_errors.h"
#include "platform/page/embind_tables.h"
#include "platform/page/graphics.h"
#include "platform/page/probe.h"
#include "report/json.h"
#include "ui/browser_glyphs.h"
#include "ui/layout.h"

namespace lslab {
namespace {

using emscripten::val;

class BrowserHost final : public Host {
 public:
  explicit BrowserHost(val callbacks) : callbacks_(std::move(callbacks)) {}

  void show_error(const std::string& message) override {
    callbacks_.call<void>("showError", message);
  }
  void edit_text(const Entry& field) override { callbacks_.call<void>("editText", to_val(field)); }
  void copy(const std::string& text) override { callbacks_.call<void>("copy", text); }
  void ask_for_data(bool about_columns) override {
    callbacks_.call<void>("askForData", about_columns);
  }

 private:
  val callbacks_;
};

class Page {
 public:
  Page(val callbacks, std::string regular_font, std::string bold_font, int workers)
      : host_(std::move(callbacks)),
        app_(workers, [this](const Lab& lab) { return panels_of(lab).scene; }),
        ui_(app_, host_, std::move(regular_font), std::move(bold_font)) {}

  // Returns whether another frame is needed.
  bool frame(float width, float height, float pixel_ratio, bool dark, bool outlined) {
    constexpr double kReplayMilliseconds = 8;
    constexpr double kLongestFrame = 0.25;  // seconds; a longer gap was a pause, not motion
    const double now = emscripten_get_now();
    const double gap = (now - last_frame_) / 1000;
    const double seconds = std::min(gap, moving_ ? kLongestFrame : 0);
    last_frame_ = now;
    tick();
    ui_.attempt([&] {
      moving_ = false;
      moving_ =
          app_.update(seconds, [&] { return emscripten_get_now() < now + kReplayMilliseconds; });
    });

    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {width, height};
    io.DisplayFramebufferScale = {pixel_ratio, pixel_ratio};
    io.DeltaTime = std::max(static_cast<float>(gap), 1e-4F);
    start_drawing();
    ui_.start_frame(dark, outlined);
    height_ = draw_page(ui_, panels_of(*app_.experiment().lab));
    ui_.end_frame();
    finish_drawing(to_imgui(ui_.palette().page));
    return moving_ || ui_.state.resized;
  }

  // The keys that the lab uses; the browser gets all others.
  bool key(const std::string& name, bool down) {
    return panels_of(*app_.experiment().lab).key(ui_, lowercased(name), down);
  }

  val open(const std::string& link) {
    return or_error([&] {
      tick();
      app_.visit(link);
    });
  }

  // For a script, which cannot wait for a lesson to set the lab up.
  val open_one(const std::string& link) {
    return or_error([&] {
      const Pairs pairs = unless_bare_lesson(parse_pairs(link));

      tick();
      app_.go_to(pairs);
    });
  }

  val commit_text(const std::string& text) {
    return or_error([&] { ui_.commit_text(text); });
  }

  void translate(const val& phrases) {
    catalogue_.clear();
    const auto texts = emscripten::vecFromJSArray<std::string>(phrases);
    for (std::size_t i = 0; i + 1 < texts.size(); i += 2) catalogue_[texts[i]] = texts[i + 1];
    forget_glyphs();
  }

  void adapt(bool touch_screen, bool flowing) {
    ImGui::GetIO().ConfigFlags = touch_screen ? ImGuiConfigFlags_IsTouchScreen : 0;
    ui_.flowing = flowing;
  }
  void hold_still() { app_.hold_still(); }
  [[nodiscard]] float height() const { return height_; }
  [[nodiscard]] bool has_grip_at(float x, float y) const { return ui_.has_grip_at({x, y}); }

  // Returns whether both fingers are on the curves, which then follow them.
  bool start_pinch(float left, float right, float y) {
    const auto& plot = ui_.state.curves;
    if (!plot || !plot->area.inset(-40, -20).contains({(left + right) / 2, y})) return false;
    pinched_ = {plot->periods.value(left), plot->periods.value(right)};
    return true;
  }
  void pinch(float left, float right) {
    if (ui_.state.curves) app_.pinch(ui_.state.curves->periods, pinched_, {left, right});
  }

  // Of the last frame, which must have been outlined.
  [[nodiscard]] val outline(bool with_tables) const {
    val all = val::array();
    for (const Entry& entry : ui_.outline ? ui_.outline->entries() : std::vector<Entry>()) {
      val made = to_val(entry);
      if (with_tables) made.set("table", to_val(entry.table));
      all.call<void>("push", made);
    }
    return all;
  }
  void focus(const std::string& id) {
    ui_.remote.focus = id;
    ui_.remote.just_moved = true;
  }
  void operate(const std::string& id, const std::string& command) {
    ui_.remote.target = id;
    ui_.remote.command = command;
  }
  void start_typing(const std::string& id) { ui_.remote.opens = id; }
  void scroll_page(float pixels) { ui_.remote.scroll += pixels; }
  [[nodiscard]] bool can_scroll(bool down) const { return ui_.can_scroll(down); }
  void copied(const std::string& text) { ui_.state.copied = text; }

  [[nodiscard]] val area_of(const std::string& id) const {
    const auto found = ui_.controls().find(id);
    return found != ui_.controls().end() ? to_val(found->second) : val::null();
  }

  // Returns whether there was a menu to close.
  bool escape() { return ui_.remote.escaped = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

  App* app() { return &app_; }

  void run() { tick().run(); }

  val import_data(const std::string& bytes) {
    return or_error([&] { app_.import_data(bytes); });
  }

  val next_order() {
    const auto order = app_.next_order();
    return order ? val(*order) : val::null();
  }

  [[nodiscard]] bool wants(const WorkOrder& order) { return app_.wants(order); }

  void accept(const WorkOrder& order, const std::string& bytes) {
    tick();
    app_.accept(order, bytes);
  }

  void give_up(const WorkOrder& order) {
    tick();
    app_.give_up(order);
  }

  [[nodiscard]] std::string lab() const { return std::string(app_.experiment().lab->name); }
  [[nodiscard]] bool takes_data() const { return app_.experiment().lab->data != nullptr; }
  [[nodiscard]] bool has_runs() const { return app_.session.total() > 0; }
  [[nodiscard]] int job() const { return app_.session.job(); }
  [[nodiscard]] std::string link() const { return app_.link(); }
  [[nodiscard]] bool done() const { return app_.session.status() == Session::Status::kDone; }
  [[nodiscard]] std::string result() const { return result_json(app_.session.batch()); }

  [[nodiscard]] val probe() { return lslab::probe(ui_); }

 private:
  const LabPanels& panels_of(const Lab& lab) {
    LabPanels& panels = panels_[&lab];
    if (!panels.scene) panels = part_of<&Descriptor::panels>(lab)();
    return panels;
  }

  Session& tick() {
    app_.set_time(emscripten_get_now() / 1000);
    return app_.session;
  }

  Catalogue catalogue_;
  InLanguage language_{&catalogue_};
  Graphics graphics_;
  BrowserHost host_;
  std::map<const Lab*, LabPanels> panels_;
  App app_;
  Ui ui_;
  double last_frame_ = 0;
  bool moving_ = false;
  float height_ = 0;
  Interval pinched_{};
};

void move_pointer(float x, float y, bool finger) {
  ImGui::GetIO().AddMouseSourceEvent(finger ? ImGuiMouseSource_TouchScreen
                                            : ImGuiMouseSource_Mouse);
  ImGui::GetIO().AddMousePosEvent(x, y);
}

void press_pointer(bool down) { ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down); }

void scroll(float pixels) {
  constexpr float kPixelsPerNotch = 80;  // ImGui scrolls five lines a notch
  ImGui::GetIO().AddMouseWheelEvent(0, -pixels / kPixelsPerNotch);
}

// As CSS names it.
std::string cursor() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_Hand:
      return "pointer";
    case ImGuiMouseCursor_TextInput:
      return "text";
    case ImGuiMouseCursor_ResizeNS:
      return "ns-resize";
    case ImGuiMouseCursor_ResizeEW:
      return "ew-resize";
    default:
      return "default";
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  emscripten::constant("largestFile", static_cast<int>(kLargestFile));
  emscripten::class_<Page>("Page")
      .constructor<val, std::string, std::string, int>()
      .function("frame(width, height, pixelRatio, dark, outlined)", &Page::frame)
      .function("translate(phrases)", &Page::translate)
      .function("adapt(touchScreen, flowing)", &Page::adapt)
      .function("holdStill", &Page::hold_still)
      .function("height", &Page::height)
      .function("hasGripAt(x, y)", &Page::has_grip_at)
      .function("startPinch(left, right, y)", &Page::start_pinch)
      .function("pinch(left, right)", &Page::pinch)
      .function("outline(withTables)", &Page::outline)
      .function("focus(id)", &Page::focus)
      .function("operate(id, command)", &Page::operate)
      .function("escape", &Page::escape)
      .function("key(name, down)", &Page::key)
      .function("open(link)", &Page::open)
      .function("openOne(link)", &Page::open_one)
      .function("startTyping(id)", &Page::start_typing)
      .function("scrollPage(pixels)", &Page::scroll_page)
      .function("canScroll(down)", &Page::can_scroll)
      .function("copied(text)", &Page::copied)
      .function("areaOf(id)", &Page::area_of)
      .function("commitText(text)", &Page::commit_text)
      .function("app", &Page::app, emscripten::return_value_policy::reference(),
                emscripten::nonnull<emscripten::ret_val>())
      .function("run", &Page::run)
      .function("importData(bytes)", &Page::import_data)
      .function("nextOrder", &Page::next_order)
      .function("wants(order)", &Page::wants)
      .function("accept(order, bytes)", &Page::accept)
      .function("giveUp(order)", &Page::give_up)
      .function("lab", &Page::lab)
      .function("takesData", &Page::takes_data)
      .function("hasRuns", &Page::has_runs)
      .function("job", &Page::job)
      .function("link", &Page::link)
      .function("done", &Page::done)
      .function("result", &Page::result)
      .function("probe", &Page::probe);
  emscripten::function("movePointer(x, y, finger)", &move_pointer);
  emscripten::function("pressPointer(down)", &press_pointer);
  emscripten::function("hasQueuedInput", &has_queued_input);
  emscripten::function("abandonPointer", &abandon_pointer);
  emscripten::function("scroll(pixels)", &scroll);
  emscripten::function("cursor", &cursor);
  emscripten::function("dropGraphicsObjects", &drop_graphics_objects);
}

}  // namespace lslab
