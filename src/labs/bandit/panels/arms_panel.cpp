#include <fmt/format.h>

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/panels/panels.h"
#include "labs/bandit/pictures/arms_picture.h"
#include "labs/bandit/pictures/words.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kSideBySideWidth = 560;
constexpr float kRaceCaption = 18;

constexpr float kLeastPlotHeight = 165;

float race_row() { return touchable(26); }

void header(Ui& ui, BanditStage& stage, Rect row) {
  if (ui.app.guide() == nullptr &&
      button_at_right(
          ui, "game", row,
          {.label = N_("Play it yourself"),
           .tip = N_("Pull arms whose odds are hidden, then see how the agents did.")})) {
    stage.show_game();
  }
  lead_heading(ui, row,
               tr("Pull {} of {}", with_commas(stage.steps()), as_count(stage.positions().max)));
}

std::string hint(const BanditStage& stage, float width) {
  if (stage.sandboxed() && stage.sandbox().back().step > 0) {
    const std::string pulls = counted(stage.sandbox().back().step, "pull");
    return width > 480
               ? tr("The agents still count their {} from before. Rewind to start afresh.", pulls)
               : tr("The agents still count {} from before.", pulls);
  }
  return stage.can_drag_reference()
             ? N_("Which slot machine wins most? Drag its odds, or the line R.")
             : N_("Which slot machine wins most? Drag its odds.");
}

// Each arm has a height of its own, and a win is solid.
void draw_tape(Ui& ui, Rect tape, const BanditTrack& track, int arms, Color color) {
  constexpr float kStep = 6;
  const float height = std::max(3.F, tape.height() / static_cast<float>(arms));
  const Axis lanes{0, arms - 1.0, tape.top + height / 2, tape.bottom - height / 2};
  ui.canvas.box(tape, ui.palette().muted.faded(0.08F), 0);
  const auto& recent = track.recent();
  const auto shown = std::min(std::ssize(recent),
                              static_cast<std::ptrdiff_t>(std::max(tape.width(), 0.F) / kStep));
  for (auto pull = recent.end() - shown; pull != recent.end(); ++pull) {
    const Point centre{tape.cut_left(kStep).centre().x, lanes.pixel(pull->arm)};
    ui.canvas.box(Rect::around(centre, kStep - 1, height), color.faded(pull->won ? 1 : 0.3F), 0);
  }
}

// Every agent's latest pulls and its regret. A click explains that agent.
void race(Ui& ui, BanditStage& stage, Rect area, int arms) {
  const Palette& palette = ui.palette();
  const auto labels = stage.labels();
  Rect caption = area.cut_top(kRaceCaption).inset(6, 0);
  ui.canvas.text(caption.cut_right(40, 4), N_("Regret"), kSmall, palette.muted, Align::kRight);
  const bool has_tapes = area.width() > 200;
  if (has_tapes)
    ui.canvas.text(caption, N_("Last pulls: arm 1 on top, wins solid"), kSmall, palette.muted);
  const float height = std::min(54.F, area.height() / static_cast<float>(labels.size()));
  for (int agent = 0; agent < std::ssize(labels); ++agent) {
    const Color color = palette.agents.at(agent).color;
    const BanditTrack& track = stage.tracks()[agent];
    Rect row = area.cut_top(height);
    const Touch touch = ui.press("stage/" + agent_key(agent), row,
                                 {.role = Role::kToggle, .on = agent == stage.focus()});
    if (touch.clicked) stage.set_focus(agent);
    if (agent == stage.focus() || touch.hovered)
      ui.canvas.frame(row, {agent == stage.focus() ? color : palette.rule, 1.5}, 7);
    const bool two_lines = has_tapes && height >= 40;
    row = row.inset(6, two_lines ? (height - 34) / 2 : 0);
    Rect line = two_lines ? row.cut_top(18, 2) : row;
    ui.canvas.text(line.cut_right(has_tapes ? 40 : 30, 4), with_decimals(track.score().regret, 1),
                   {12.5, true}, palette.ink, Align::kRight);
    Rect name =
        two_lines || !has_tapes ? line : line.cut_left(std::min(140.F, 0.55F * line.width()), 4);
    ui.canvas.swatch(name, agent);
    ui.canvas.text(name, labels[agent], {12.5, agent == stage.focus()}, palette.ink);
    if (has_tapes)
      draw_tape(ui, two_lines ? row : line.inset(0, std::max(2.F, (height - 14) / 2)), track, arms,
                color);
  }
}

// Where on the scale a control is being dragged to.
std::optional<double> drag_on(Ui& ui, const std::string& id, Rect handle, const ArmsPlot& plot) {
  const auto y = vertical_drag(ui, id, handle);
  return y ? std::optional(in_hundredths(plot.rates.value(*y))) : std::nullopt;
}

// Of two controls in one place, ImGui gives the pointer to the first.
void drags(Ui& ui, BanditStage& stage, const ArmsPlot& plot, std::span<const double> odds) {
  const bool has_grips = plot.column(0).width() >= 8;
  for (int arm = 0; has_grips && arm < plot.arms; ++arm) {
    const Rect bar = plot.bar(arm, odds[arm]);
    const Rect grip = Rect::around(
        {bar.centre().x, bar.top},
        std::min(touchable(bar.width() + 2), plot.column(arm).width() + 2), touchable(30));
    const std::string id = fmt::format("odds/{}", arm + 1);
    const auto keyed =
        plot.roomy()
            ? ui.adjust(id, grip, {tr("Odds of arm {}", arm + 1), with_decimals(odds[arm], 2)},
                        odds[arm])
            : std::nullopt;
    const auto to = drag_on(ui, id, grip, plot);
    if (to || keyed) stage.drag_odds(arm, to ? *to : *keyed);
  }
  if (plot.flag && stage.can_drag_reference()) {
    if (const auto y = drag_of_line(ui, plot.area, *plot.flag))
      stage.drag_reference(in_hundredths(plot.rates.value(*y)));
  }
  // Arms too thin to take hold of are dragged from anywhere above them.
  if (const auto to = has_grips ? std::nullopt : drag_on(ui, "odds", plot.area, plot)) {
    stage.drag_odds(plot.arm_at(ImGui::GetIO().MouseClickedPos[0].x), *to);
  }
}

}  // namespace

float arms_panel_height(const BanditStage& stage, float width) {
  const float race_height = kRaceCaption + race_row() * static_cast<float>(stage.tracks().size());
  return 70 + (width - 2 * kPanelPadding >= kSideBySideWidth ? std::max(290.F, race_height)
                                                             : 250 + race_height);
}

void arms_panel(Ui& ui, BanditStage& stage, Rect area) {
  area = card(ui, area);
  header(ui, stage, area.cut_top(control_height()));
  ui.canvas.text(area.cut_top(16, 4), hint(stage, area.width()), kControlFont, ui.palette().muted);
  const std::vector<double> odds = stage.tracks().front().odds();
  const auto agents = static_cast<float>(stage.tracks().size());
  const float least = 20 * agents + kRaceCaption;
  const bool beside = area.width() >= kSideBySideWidth || area.height() - least < kLeastPlotHeight;
  race(ui, stage,
       beside ? area.cut_right(std::min(246.F, 0.42F * area.width()), 10)
              : area.cut_bottom(
                    std::clamp(area.height() - 250, least, race_row() * agents + kRaceCaption), 6),
       static_cast<int>(odds.size()));
  const BanditReasons reasons = stage.tracks()[stage.focus()].reasons();
  ui.chart(area, [&] { return describe_arms(reasons, odds); });
  const ArmsPlot plot =
      draw_arms(ui.canvas, area, reasons,
                {odds, stage.focus(), stage.can_drag_reference(), ui.resting_pointer()});
  ui.attempt([&] { drags(ui, stage, plot, odds); });
}

}  // namespace lslab
