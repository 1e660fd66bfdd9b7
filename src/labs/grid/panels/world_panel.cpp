
#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/grid/panels/panels.h"
#include "labs/grid/pictures/words.h"
#include "report/tables.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

using Mode = GridStage::Mode;

constexpr float kLeastSideWidth = 138;
constexpr float kStackedSideHeight = 132;
constexpr float kRow = 19;

void header(Ui& ui, GridStage& stage, Rect row) {
  constexpr std::array kModes{Option{"watch", N_("Watch")}, Option{"walk", N_("Walk")},
                              Option{"edit", N_("Edit")}};
  if (const auto picked = segmented(ui, "mode", row.cut_right(156, 6),
                                    {N_("Mode"), kModes, static_cast<int>(stage.mode())}))
    stage.set_mode(static_cast<Mode>(*picked));
  lead_heading(ui, row,
               tr("Step {} of {}", with_commas(stage.steps()), as_count(stage.positions().max)));
}

// What each thing is and pays, or what the user can do now.
void hint(Ui& ui, GridStage& stage, Rect row) {
  const Palette& palette = ui.palette();

  if (stage.mode() != Mode::kWatch) {
    constexpr std::array<std::string_view, 3> kHints{"", N_("Tap beside it, or press arrows."),
                                                     N_("Click a cell to change it.")};
    const bool stuck = stage.mode() == Mode::kWalk && stage.finished();
    return ui.canvas.text(row,
                          stuck ? N_("The run is over: go back to walk.")
                                : kHints.at(static_cast<std::size_t>(stage.mode())),
                          kControlFont, palette.ink);
  }
  const char* const bump = stage.focused().world().every_bump_costs()
                               ? N_("Push onto enemy +1, else −0.5")
                               : N_("Push onto enemy +1, food −0.5");
  for (const auto& [thing, text] :
       {std::pair{kFood, N_("Food +0.5")}, {kEnemy, N_("Enemy −1")}, {kObstacle, bump}}) {
    draw_thing(ui.canvas, Rect::around(row.cut_left(14, 2).centre(), 14, 14), thing);
    ui.canvas.text(row.cut_left(std::min(ui.canvas.width(text, kSmall), row.width()), 7), text,
                   kSmall, palette.muted);
  }
}

std::string last_step_text(const GridTrack& track, bool new_round) {
  if (!track.last()) return N_("It starts knowing nothing, not even what the cells mean.");
  if (new_round) return N_("A new round: the world is laid out anew.");
  const auto& [move, steered, expected, result] = *track.last();
  const std::string way = lowercased(tr(kMoveNames.at(move)));
  std::string text = steered ? tr("You went {}: {}", way, reward_text(result.outcome))
                             : tr("It went {}: {}", way, reward_text(result.outcome));
  if (result.told != result.outcome) text += tr(", garbled to {}", reward_text(result.told));
  text += expected == result.told ? tr(", as foretold.")
                                  : tr(", not the {} foretold.", reward_text(expected));
  if (const auto table = track.agent().feature_table()) {
    if (table->built > 0) text += tr(" {} features built.", table->built);
    if (!table->dropped.empty()) text += tr(" {} dropped.", table->dropped.size());
  }
  return text;
}

// The view, and what the agent expects of each move.
void senses(Ui& ui, Rect& area, const GridTrack& track, Color color) {
  const Palette& palette = ui.palette();
  const Pattern view = Pattern::of(track.world().view(), 0xffff);
  Rect top = area.cut_top(50, 3);
  draw_pattern(ui.canvas, top.cut_left(50, 10), view, color);

  ui.canvas.text(top.cut_top(17), N_("It sees"), kSmall, palette.muted);
  ui.canvas.text(top.cut_top(17), view.text(), kStrong, palette.ink);
  ui.canvas.text(top, tr("Next: {}", lowercased(tr(kMoveNames.at(track.next_move())))), kSmall,
                 palette.muted);
  for (int move = 0; move < kMoves; ++move) {
    const Forecast forecast = track.agent().forecast(view.values, move);
    const bool next = move == track.next_move();
    Rect row = area.cut_top(kRow);
    if (next) ui.canvas.box(row, color.faded(0.25F), 5);
    row = row.inset(4, 0);
    ui.canvas.text(row.cut_left(40), kMoveNames.at(move), {12, next}, palette.ink);
    ui.canvas.text(row.cut_left(31), reward_text(forecast.outcome), {12, true},
                   outcome_color(palette, forecast.outcome));
    const std::string otherwise = forecast.q ? "Q " + with_decimals(forecast.q, 2) : N_("no match");
    ui.canvas.text(row, forecast.fired ? forecast.fired->text() : otherwise, {12}, palette.muted,
                   Align::kRight);
  }
}

// As many agents as fit, with the focused one among them. A click shows that agent's world.
void agents(Ui& ui, GridStage& stage, Rect area) {
  const Palette& palette = ui.palette();
  const auto labels = stage.labels();
  const auto count = static_cast<int>(labels.size());
  const float height = touchable(area.height() >= 36 * static_cast<float>(count) ? 36 : 20);
  const bool with_scores = height >= 36;
  const int fitting = std::clamp(static_cast<int>(area.height() / height), 1, count);
  const int first = std::clamp(stage.focus() - fitting / 2, 0, count - fitting);
  for (int agent = first; agent < first + fitting; ++agent) {
    const GridTrack& track = stage.tracks()[agent];
    Rect row = area.cut_top(height);
    const Touch touch = ui.press("stage/" + agent_key(agent), row,
                                 {.role = Role::kToggle, .on = agent == stage.focus()});
    if (touch.clicked) stage.set_focus(agent);
    if (agent == stage.focus() || touch.hovered)
      ui.canvas.frame(
          row, {agent == stage.focus() ? palette.agents.at(agent).color : palette.rule, 1.5}, 7);
    row = row.inset(5, 2);
    Rect name = row.cut_top(16);
    ui.canvas.swatch(name, agent);
    ui.canvas.text(name, labels[agent], {12.5, agent == stage.focus()}, palette.ink);
    if (!with_scores) continue;
    ui.canvas.text(
        row,
        tr("Total {}, accuracy {}", with_decimals(track.reward(), 1), percent(track.accuracy())),
        kSmall, palette.muted);
  }
}

void touch_world(Ui& ui, GridStage& stage, const WorldPlot& plot) {
  if (stage.mode() == Mode::kWatch) return;
  const Touch touch = ui.touch("world", plot.area.inset(-6, -6));
  const Place agent = stage.focused().world().agent();
  const Point way = touch.pointer - plot.cell(agent).centre();
  const int sideways = way.x > 0 ? 1 : 3;
  const int upright = way.y < 0 ? 0 : 2;
  const int move = std::abs(way.x) > std::abs(way.y) ? sideways : upright;
  const bool walking = stage.mode() == Mode::kWalk;
  if (touch.hovered) {
    ui.canvas.push_clip(plot.area.inset(-6, -6));
    ui.canvas.frame(plot.cell(walking ? sensed_place(agent, move) : plot.place_at(touch.pointer)),
                    {ui.palette().ink, 2}, 2);
    ui.canvas.pop_clip();
  }
  if (touch.clicked)
    ui.attempt([&] { walking ? stage.walk(move) : stage.edit(plot.place_at(touch.pointer)); });
}

}  // namespace

float world_panel_height(float width) {
  return room_for_fingers(1) +
         (width > 560 ? 440 : std::min(width, 420.F) + 80 + kStackedSideHeight);
}

void world_panel(Ui& ui, GridStage& stage, Rect area) {
  area = card(ui, area);
  header(ui, stage, area.cut_top(control_height(), 2));
  hint(ui, stage, area.cut_top(touchable(24), 3));
  const GridTrack& track = stage.focused();
  const Color color = ui.palette().agents.at(stage.focus()).color;
  ui.canvas.text(
      area.cut_bottom(16, 4),
      last_step_text(track, stage.steps() % ui.app.experiment().values.whole(kRound) == 0), {12},
      ui.palette().ink);

  const bool stacked = area.height() > area.width();
  Rect side = stacked
                  ? area.cut_bottom(kStackedSideHeight, 6)
                  : area.cut_right(
                        std::clamp(area.width() - area.height() - 12, kLeastSideWidth, 220.F), 10);
  const Rect beside = stacked ? side.cut_right(side.width() / 2 - 5, 10) : Rect{};
  senses(ui, side, track, color);
  side.cut_top(8);
  agents(ui, stage, stacked ? beside : side);

  const float square = std::floor(std::min(area.width(), area.height()));
  ui.chart(area, [&] { return describe_world(track.world()); });
  // A step is shown arriving in the first part of the wait for the next.
  const bool slow = stage.playing() && stage.speeds()[stage.speed()].rate > 0 &&
                    stage.speeds()[stage.speed()].rate <= 10;
  const WorldPlot plot =
      draw_world(ui.canvas, Rect::around(area.centre(), square, square), track.world(),
                 {.before = track.last() ? &track.movers_before() : nullptr,
                  .progress = slow ? std::min(1.F, 2.5F * static_cast<float>(stage.phase())) : 1,
                  .next_move = track.next_move(),
                  .fired = track.agent().forecast(track.world().view(), track.next_move()).fired,
                  .color = color});
  touch_world(ui, stage, plot);
}

}  // namespace lslab
