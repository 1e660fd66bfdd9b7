
#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/engine/vocabulary.h"
#include "labs/episodic/panels/panels.h"
#include "labs/episodic/pictures/reasons_picture.h"
#include "labs/episodic/pictures/task_picture.h"
#include "labs/episodic/pictures/words.h"
#include "ui/widgets.h"

namespace lslab {

namespace {

std::string heading(const Stage& stage) {
  if (stage.tracks().empty() || stage.tracks()[stage.focus()].episode().frames.empty())
    return N_("Why this action");
  const int steps = stage.tracks()[stage.focus()].episode().summary.outcome.steps;
  if (stage.step() >= steps) return N_("Why its last action");
  if (stage.playing()) return N_("Why this action");
  return tr("Why action {} of {}", with_commas(static_cast<int>(stage.step()) + 1),
            with_commas(steps));
}

bool shows_terms(Ui& ui, Rect& area, std::string_view title, const Pay& pay) {
  const std::string step = as_reward(pay.each_step);
  const std::string q =
      tr("The reward expected from here on, at {} a step. A greedy agent takes the highest.", step);
  const std::string rate =
      tr("Reward per step. {} is like reaching the goal in 50 steps, and {} like never.",
         as_reward(pay.rate(50)), step);
  const std::array<Term, 7> terms{
      {{"Q", q},
       {"τ", N_("The steps expected from here on; or, read as a count, how often the action was "
                "tried.")},
       {"Q/τ", rate},
       {"R_{c}", N_("The reference point: the Q/τ that is good enough. The agent is satisfied if "
                    "some action reaches it, and otherwise searching.")},
       {"LSRL", N_("Q/τ, pulled towards R_{c} where τ is small. The agent takes the highest.")},
       {"H, L", N_("The actions with the greatest and the least τ.")},
       {"h", "h(x, y) = xy / (x + y)."}}};
  return heading_with_terms(ui, area, title, terms);
}

}  // namespace

void reasons_panel(Ui& ui, Stage& stage, Rect area) {
  area = card(ui, area);
  if (shows_terms(ui, area, heading(stage), rules_of(ui.app.experiment()).pay)) return;
  if (stage.tracks().empty()) return;
  const Track& track = stage.tracks()[stage.focus()];
  const RecordedEpisode& episode = track.episode();
  if (episode.frames.empty()) return;
  const int steps = episode.summary.outcome.steps;
  if (episode.summary.diverged && stage.step_in(episode) >= steps) {
    return placeholder(
        ui, area,
        N_("This agent diverged: its values grew without bound. Lower its learning rate α."));
  }

  const Frame& frame = episode.decision_at(stage.step());
  const TaskPicture task = picture_of(ui.app.experiment());
  auto& frozen = stage.held_gauge;
  const ReasonsPicture picture{stage.focus(), task_of(ui.app.experiment(), 1),
                               frozen.value_or(track.gauge()), stage.dragged_reference(),
                               task.action};
  ui.chart(frame.reasons.terms ? area : Rect(area).cut_top(chances_height(picture.task)),
           [&] { return describe_reasons(frame, picture.task); });
  const auto gauge = draw_reasons(ui.canvas, area, frame, picture);
  if (!gauge) {
    area.cut_top(chances_height(picture.task), 5);
    const AgentChoice& agent = ui.app.experiment().agents[stage.focus()];
    if (agent.values.has(kActionValue))
      return draw_typed_working(ui.canvas, area, frame, agent.values);
    const std::string_view help = agent.kind->help;
    area.cut_top(ui.canvas.paragraph(area, help, kBody, ui.palette().ink), 8);
    if (frame.reasons.aim) return;
    ui.canvas.paragraph(
        area,
        tr("It has no reference point. An LSRL agent does: add one, or click its {}.",
           tr(task.body)),
        kBody, ui.palette().muted);
    return;
  }

  const Touch touch = ui.touch("gauge", gauge->area);
  if (touch.hovered || touch.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (touch.hovered) {
    ui.tooltip(gauge->area,
               N_("Drag the line to move the reference. An arrow is a value off the scale."));
  }
  frozen = touch.held ? std::optional(picture.range) : std::nullopt;
  if (touch.sliding()) stage.drag_reference(gauge->rates.rate(touch.pointer.x));
}

}  // namespace lslab
