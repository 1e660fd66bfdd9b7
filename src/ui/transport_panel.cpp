#include <cmath>

#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kRow = 32;
constexpr float kOneRowWidth = 720;

void caption(Ui& ui, Rect& row, std::string_view text) {
  ui.canvas.text(row.cut_left(ui.canvas.width(text, kControlFont), 7), text, kControlFont,
                 ui.palette().muted);
}

// A typed whole number, checked like any setting.
void number_box(Ui& ui, std::string_view name, Rect area, int shown, Range range,
                std::function<void(int)> use) {
  value_box(ui, std::string(name), area.inset(0, 2), std::to_string(shown),
            [=, use = std::move(use)](std::string_view text) {
              use(static_cast<int>(std::get<double>(Setting{.range = range}.parse(name, text))));
            });
}

void buttons_and_speed(Ui& ui, Rect row) {
  Stage& stage = ui.app.stage;
  const auto pressed = [&](const std::string& id, const Button& look) {
    return button(ui, id, row.cut_left(36, 4), look).clicked;
  };
  if (pressed("reset", {.icon = Icon::kReset, .tip = "Back to episode 1 (R)"})) stage.reset();
  if (pressed("step", {.icon = Icon::kStep, .tip = "One step (S)"})) stage.step_once();
  if (pressed("play", {.icon = stage.playing() ? Icon::kPause : Icon::kPlay,
                       .on = true,
                       .tip = "Play or pause (Space)"})) {
    stage.toggle_play();
  }
  row.cut_left(8);
  caption(ui, row, "Speed");
  ui.canvas.text(row.cut_right(46, 4), kSpeeds.at(stage.speed()).label, kControlFont,
                 ui.palette().ink);
  constexpr double kLast = kSpeeds.size() - 1;
  if (const auto moved = slider(ui, "speed", row, stage.speed() / kLast, ui.palette().muted)) {
    stage.set_speed(static_cast<int>(std::lround(*moved * kLast)));
  }
}

void scrubber(Ui& ui, Rect row) {
  Stage& stage = ui.app.stage;
  caption(ui, row, "Episode");
  number_box(ui, "episode", row.cut_right(stage.episodes() < 10'000 ? 44 : 58, 6),
             stage.episode() + 1, {1, 1.0 * stage.episodes(), true},
             [&stage](int number) { stage.go_to(number - 1); });
  const double last = std::max(1, stage.episodes() - 1);
  if (const auto moved = slider(ui, "scrubber", row, stage.episode() / last, ui.palette().ink)) {
    stage.go_to(static_cast<int>(std::lround(*moved * last)));
  }
}

void run_and_skipping(Ui& ui, Rect row) {
  Stage& stage = ui.app.stage;
  const Values& values = ui.app.experiment().values;
  const double first = values.number(kFirstRun);
  if (checkbox(ui, "skip", row.cut_right(98),
               {.label = "Skip ahead",
                .on = stage.skipping(),
                .tip = "Play episodes 1, 2, 5, 10, 20 and so on. The agents still learn from all "
                       "the others."})) {
    stage.set_skipping(!stage.skipping());
  }
  const Rect name = row;
  caption(ui, row, "Run");
  if (const Rect area{name.left, name.top, row.left, name.bottom};
      ui.touch("run/help", area).hovered) {
    ui.tooltip(area,
               "Which of the runs the stage shows, counting from 0. The curves average them all.");
  }
  number_box(ui, "run", row.cut_left(42), stage.run(),
             {first, first + values.number(kRuns) - 1, true},
             [&stage](int run) { stage.set_run(run); });
}

}  // namespace

float transport_height(float width) { return width >= kOneRowWidth ? kRow + 16 : 3 * kRow + 28; }

void transport_panel(Ui& ui, Rect area) {
  const bool one_row = area.width() >= kOneRowWidth;
  area = card(ui, area).inset(0, -2);
  buttons_and_speed(ui,
                    one_row ? area.cut_left(190 + 0.12F * area.width(), 8) : area.cut_top(kRow, 6));
  run_and_skipping(ui, one_row ? area.cut_right(176, 14) : area.cut_bottom(kRow, 6));
  scrubber(ui, area);
}

}  // namespace lslab
