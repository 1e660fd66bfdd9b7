#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kOneRowWidth = 720;

float row_height() { return touchable(32); }

void caption(Ui& ui, Rect& row, std::string_view text) {
  if (ui.outline) ui.outline->skip(Rect(row).cut_left(ui.canvas.width(text, kControlFont)));
  ui.canvas.text(row.cut_left(ui.canvas.width(text, kControlFont), 7), text, kControlFont,
                 ui.palette().muted);
}

// A typed whole number, checked like any setting.
void number_box(Ui& ui, Named name, Rect area, int shown, Range range,
                std::function<void(int)> use) {
  value_box(ui, std::string(name.id), area.inset(0, (area.height() - control_height()) / 2),
            {.name = capitalised(tr(name.title)),
             .value = std::to_string(shown),
             .keyboard = keyboard_for(range)},
            [=, use = std::move(use)](std::string_view text) {
              use(static_cast<int>(std::get<double>(Setting{.range = range}.parse(name.id, text))));
            });
}

void buttons_and_speed(Ui& ui, Rect row) {
  auto& stage = *ui.app.playback();
  const auto pressed = [&](const std::string& id, const Button& look) {
    return button(ui, id, row.cut_left(touchable(36), 4), look).clicked;
  };
  if (pressed("reset", {.icon = Icon::kReset, .tip = N_("Back to the start (R)")})) stage.reset();
  if (pressed("step-once", {.icon = Icon::kStep, .tip = N_("One step (S)")})) stage.step_once();
  if (pressed("play", {.icon = stage.playing() ? Icon::kPause : Icon::kPlay,
                       .on = true,
                       .tip = N_("Play or pause (Space)"),
                       .name = stage.playing() ? N_("Pause") : N_("Play")})) {
    stage.toggle_play();
  }
  row.cut_left(4);
  caption(ui, row, N_("Speed"));
  ui.canvas.text(row.cut_right(46, 4), stage.speeds()[stage.speed()].label, kControlFont,
                 ui.palette().ink);
  const auto last = static_cast<double>(stage.speeds().size() - 1);
  if (const auto moved =
          slider(ui, "speed", row, stage.speed() / last, ui.palette().muted,
                 Scale{N_("Speed"), std::string(tr(stage.speeds()[stage.speed()].label)),
                       static_cast<int>(last)})) {
    stage.set_speed(static_cast<int>(std::lround(*moved * last)));
  }
}

void scrubber(Ui& ui, Rect row) {
  auto& stage = *ui.app.playback();
  const Named period = ui.app.experiment().lab->period;
  const Range range = stage.positions();
  caption(ui, row, capitalised(tr(period.title)));
  number_box(ui, period, row.cut_right(range.max < 10'000 ? 44 : 70, 6), stage.position(), range,
             [&stage](int number) { stage.seek(number); });
  const double length = std::max(1.0, range.max - range.min);
  if (const auto moved =
          slider(ui, "scrubber", row, (stage.position() - range.min) / length, ui.palette().ink)) {
    stage.seek(static_cast<int>(std::lround(range.min + *moved * length)));
  }
}

bool has_extra(const Ui& ui, const RunPanels& panels) {
  return panels.transport_extra != nullptr && ui.app.guide() == nullptr;
}

void run_box(Ui& ui, Rect row) {
  auto& stage = *ui.app.playback();
  const Rect name = row;
  caption(ui, row, N_("Run"));
  const auto pointer = ui.resting_pointer();
  if (const Rect area{name.left, name.top, row.left, name.bottom};
      pointer && area.contains(*pointer)) {
    ui.tooltip(
        area,
        N_("Which of the runs the stage shows, counting from 0. The curves average them all."));
  }
  number_box(ui, {"run", N_("run")}, row.cut_left(stage.run() < 10'000 ? 44 : 82), stage.run(),
             stage.runs(), [&stage](int run) { stage.set_run(run); });
}

}  // namespace

float transport_height(const Ui& ui, float width, const RunPanels& panels) {
  const float rows = width >= kOneRowWidth ? 1 : 2.F + static_cast<float>(has_extra(ui, panels));
  return rows * (row_height() + 6) + 10;
}

void transport_panel(Ui& ui, Rect area, const RunPanels& panels) {
  const bool one_row = area.width() >= kOneRowWidth;
  area = card(ui, area).inset(0, -2);
  buttons_and_speed(ui, one_row ? area.cut_left(82 + 3 * touchable(36) + 0.12F * area.width(), 8)
                                : area.cut_top(row_height(), 6));
  const bool third_row = !one_row && has_extra(ui, panels);
  Rect row = third_row ? area.cut_bottom(row_height(), 6) : area;
  if (has_extra(ui, panels)) panels.transport_extra(ui, row);
  if (ui.app.guide() == nullptr)
    run_box(ui, third_row ? row : row.cut_right(ui.app.playback()->run() < 10'000 ? 80 : 118, 14));
  scrubber(ui, third_row ? area : row);
}

bool transport_key(Ui& ui, std::string_view key, bool down) {
  auto& stage = *ui.app.playback();
  if (!down || ui.app.framing().lock.has(Panel::kTransport)) return false;
  if (key == "arrowleft" || key == "arrowright") {
    stage.seek(stage.position() + (key == "arrowleft" ? -1 : 1));
  } else if (key == " ") {
    stage.toggle_play();
  } else if (key == "s") {
    stage.step_once();
  } else if (key == "r") {
    stage.reset();
  } else {
    return false;
  }
  return true;
}

}  // namespace lslab
