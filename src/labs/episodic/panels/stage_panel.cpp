
#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/panels/panels.h"
#include "labs/episodic/pictures/outcome_text.h"
#include "labs/episodic/pictures/side_by_side.h"
#include "labs/episodic/pictures/task_picture.h"
#include "report/tables.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

constexpr float kCaption = 20;  // above and below each picture

TaskPicture task(const Ui& ui) { return picture_of(ui.app.experiment()); }

std::vector<Rect> cells(Rect area, int count) {
  std::vector<Rect> all = side_by_side(area, count, {1, 1}, 2 * kCaption);
  for (Rect& cell : all) {
    cell = cell.inset(2, 2);
    cell = Rect::around(cell.centre(), cell.width(),
                        std::min(cell.height(), cell.width() + 4 * kCaption));
  }
  return all;
}

// For a stage that stands at the start of an episode, whose first step says little about the rest.
void draw_outlook(Ui& ui, Rect row, const RecordedEpisode& episode) {
  const EpisodeSummary& summary = episode.summary;
  const std::string whole = capitalised(describe(summary));
  ui.canvas.text(row,
                 summary.reference && row.width() > 140
                     ? tr("{}, {} searching", whole, with_commas(summary.searching_steps))
                     : whole,
                 {12.5}, ui.palette().muted, Align::kCentre);
}

void draw_status(Ui& ui, Rect row, const RecordedEpisode& episode, double step) {
  const Palette& palette = ui.palette();
  const EpisodeSummary& summary = episode.summary;
  if (step < summary.outcome.steps) {
    const auto& aim = episode.frames[static_cast<std::size_t>(step)].reasons.aim;
    const std::string_view mood = aim && aim->satisfied ? N_(", satisfied") : N_(", searching");
    ui.canvas.text(row,
                   tr("Step {}{}", with_commas(static_cast<int>(step) + 1),
                      aim && row.width() > 105 ? tr(mood) : ""),
                   {12.5}, palette.muted, Align::kCentre);
  } else if (summary.outcome.reached_goal) {
    ui.canvas.text(row, row.width() > 105 ? tr("Goal in {}", describe(summary)) : describe(summary),
                   kStrong, palette.success, Align::kCentre);
  } else {
    ui.canvas.text(row,
                   summary.diverged ? tr("Diverged in episode {}", with_commas(episode.index + 1))
                                    : N_("Timed out"),
                   kStrong, palette.warning, Align::kCentre);
  }
}

double trail_steps(const Stage& stage) {
  return std::clamp(12 * kSpeeds.at(stage.speed()).rate, 30.0, 90.0);
}

void agent_cell(Ui& ui, Stage& stage, Rect cell, int agent, const std::string& label) {
  const Palette& palette = ui.palette();
  const Touch touch =
      ui.press("stage/" + agent_key(agent), cell,
               {.role = Role::kToggle, .name = label, .on = agent == stage.focus()});
  if (touch.clicked) stage.set_focus(agent);
  const Color color = palette.agents.at(agent).color;
  if (agent == stage.focus() || touch.hovered) {
    ui.canvas.frame(cell, {agent == stage.focus() ? color : palette.rule, 1.5}, 9);
  }
  cell = cell.inset(4, std::clamp((cell.height() - cell.width()) / 8, 2.F, 8.F));

  Rect title = cell.cut_top(kCaption);
  title = title.inset(std::max(0.F, (title.width() - ui.canvas.width(label, kStrong) - 28) / 2), 0);
  if (title.width() > ui.canvas.width(label, kSmall) + 28) ui.canvas.swatch(title, agent);
  const Font small{11, true};
  const float height = ui.canvas.paragraph_height(label, small, title.width());
  if (height > kCaption && height < 1.6F * kCaption) {  // on two lines
    ui.canvas.paragraph(Rect::around(title.centre(), title.width(), height), label, small,
                        palette.ink, Align::kCentre);
  } else {
    ui.canvas.text(title, label, kStrong, palette.ink, Align::kCentre);
  }

  const RecordedEpisode* pinned =
      stage.pinned() ? &stage.pinned_tracks()[agent].episode() : nullptr;
  if (pinned != nullptr && !pinned->frames.empty()) {
    ui.canvas.text(cell.cut_bottom(16),
                   tr("Episode {}: {}", with_commas(pinned->index + 1), describe(pinned->summary)),
                   kSmall, palette.muted, Align::kCentre);
  }
  const Rect status = cell.cut_bottom(kCaption);
  task(ui).draw_scene(ui.canvas, cell);
  if (pinned != nullptr && !pinned->frames.empty()) {
    task(ui).draw_body(ui.canvas, cell, pinned->frames,
                       {stage.step(), trail_steps(stage), palette.muted.faded(0.5F), true});
  }
  const RecordedEpisode& episode = stage.tracks()[agent].episode();
  if (episode.frames.empty()) return;
  task(ui).draw_body(ui.canvas, cell, episode.frames,
                     {stage.step_in(episode), trail_steps(stage), color});
  if (!stage.playing() && stage.step_in(episode) == 0) return draw_outlook(ui, status, episode);
  draw_status(ui, status, episode, stage.step_in(episode));
}

void driver_cell(Ui& ui, Stage& stage, Rect cell, const Driver& driver) {
  const Palette& palette = ui.palette();
  const double step = stage.step();
  cell = cell.inset(4, std::clamp((cell.height() - cell.width()) / 8, 2.F, 8.F));
  ui.canvas.text(cell.cut_top(kCaption), N_("You"), kStrong, palette.ink, Align::kCentre);
  const Rect status = cell.cut_bottom(kCaption);
  task(ui).draw_scene(ui.canvas, cell);
  task(ui).draw_body(ui.canvas, cell, driver.episode().frames,
                     {step, trail_steps(stage), palette.ink});
  if (driver.finished() || step < driver.episode().summary.outcome.steps) {
    draw_status(ui, status, driver.episode(), step);
  }
}

std::string verdict(const Stage& stage, const Driver& driver) {
  if (!driver.finished()) return N_("Hold these or the arrow keys.");
  const auto beaten = std::ranges::count_if(stage.tracks(), [&](const Track& track) {
    const EpisodeOutcome& own = driver.episode().summary.outcome;
    const EpisodeOutcome& theirs = track.episode().summary.outcome;
    return own.reached_goal && (!theirs.reached_goal || own.steps < theirs.steps);
  });
  return tr("You beat {} of {}.", beaten, counted(std::ssize(stage.tracks()), "agent"));
}

void driving_controls(Ui& ui, Stage& stage, Rect row, const Driver& driver) {
  HeldArrows arrows = stage.arrows_held;
  const auto offer = [&](const std::string& id, ArrowKey key, Icon icon, bool at_left) {
    const auto action = driver.action_for(key);
    if (!action) return;
    const Rect area = at_left ? row.cut_left(60, 8) : row.cut_right(60, 8);
    const Touch touch = button(ui, id, area,
                               {.icon = icon,
                                .on = driver.held() == action,
                                .name = rules_of(ui.app.experiment()).actions[*action].name});
    ui.add_grip(area);
    if (touch.held) ui.keep_finger();
    arrows.at(static_cast<std::size_t>(key)) |= touch.held;
  };
  offer("drive/left", ArrowKey::kLeft, Icon::kLeft, true);
  offer("drive/right", ArrowKey::kRight, Icon::kRight, false);
  offer("drive/up", ArrowKey::kUp, Icon::kUp, true);
  offer("drive/down", ArrowKey::kDown, Icon::kDown, false);
  stage.steer(driver.action_for(arrows));

  Rect line = row.inset(0, (row.height() - control_height()) / 2);
  const bool again =
      driver.started() && button_at_right(ui, "drive/again", line, {.label = N_("Again")});
  placeholder(ui, line, verdict(stage, driver));
  if (again) stage.go_to(stage.episode());
}

void header(Ui& ui, Stage& stage, Rect row) {
  const bool driving = stage.driver().has_value();
  // Driving starts the stage, which a lock on the transport forbids.
  if (!ui.app.framing().lock.has(Panel::kTransport) && is_shown(ui, Panel::kTransport) &&
      button_at_right(
          ui, "drive", row,
          {.label = driving ? N_("Stop") : N_("Drive it"),
           .on = driving,
           .tip = driving ? "" : N_("Try it yourself, and race the agents in this episode.")})) {
    stage.set_driving(!driving);
  }
  const auto pinned = stage.pinned();
  const std::string pin = pinned ? tr("Unpin {}", with_commas(*pinned + 1)) : N_("Pin episode");
  if (!driving && ui.app.guide() == nullptr &&
      button_at_right(
          ui, "pin", row,
          {.label = pin,
           .on = pinned.has_value(),
           .tip = N_("Keep this episode in grey, then scrub to another to compare.")})) {
    stage.toggle_pin();
  }
  const std::string title =
      tr("Episode {} of {}", with_commas(stage.episode() + 1), with_commas(stage.episodes()));
  lead_heading(ui, row, title);
  row = row.inset(0, row.height() / 2 - 11);
  if (!stage.ready() && stage.tracks().front().episode().index != stage.episode()) {
    ui.canvas.text(row, N_("Replaying…"), kControlFont, ui.palette().muted);
  } else if (row.width() > 150) {
    ui.canvas.text(row,
                   row.width() > 290 ? tr("The task: {}, quickly.", tr(task(ui).goal))
                                     : capitalised(tr(task(ui).goal)),
                   kControlFont, ui.palette().muted);
  }
}

}  // namespace

void stage_panel(Ui& ui, Stage& stage, Rect area) {
  area = card(ui, area);
  const auto labels = stage.labels();
  const auto shown = static_cast<int>(stage.tracks().size());
  if (shown == 0) {
    return placeholder(ui, area,
                       N_("These tilings need too much memory to replay here. The curves are not "
                          "affected. Lower Bins or Tilings to watch the agents."));
  }
  header(ui, stage, area.cut_top(control_height(), 4));
  if (shown < std::ssize(labels)) {
    ui.canvas.text(area.cut_bottom(16), N_("The other agents need too much memory to replay here."),
                   kSmall, ui.palette().muted, Align::kCentre);
  }
  if (const auto& driver = stage.driver()) {
    driving_controls(ui, stage, area.cut_bottom(44, 4), *driver);
    const float share = shown == 1 ? 0.5F : 0.38F;
    driver_cell(ui, stage, cells(area.cut_left(share * area.width()), 1).front(), *driver);
  }
  const std::vector<Rect> grid = cells(area, shown);
  for (int agent = 0; agent < shown; ++agent)
    agent_cell(ui, stage, grid[agent], agent, labels[agent]);
}

}  // namespace lslab
