#include <algorithm>

#include "report/reasons_picture.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {

void focused_heading(Ui& ui, Rect row, std::string_view heading) {
  ui.canvas.text(row.cut_left(ui.canvas.width(heading, kHeading), 10), heading, kHeading,
                 ui.palette().ink);
  const int agent = ui.app.stage.focus();
  const std::string label = ui.app.stage.labels().at(agent);
  row.left = std::max(row.left, row.right - ui.canvas.width(label, kBody) - 28);
  ui.canvas.swatch(row, agent);
  ui.canvas.text(row, label, kBody, ui.palette().ink);
}

void reasons_panel(Ui& ui, Rect area) {
  Stage& stage = ui.app.stage;
  area = card(ui, area);
  focused_heading(ui, area.cut_top(kControlHeight, 2), "Why this action");
  if (stage.tracks().empty()) return;
  const Track& track = stage.tracks()[stage.focus()];
  const RecordedEpisode& episode = track.episode();
  if (episode.frames.empty()) return;
  const int steps = episode.summary.outcome.steps;
  if (episode.summary.diverged && stage.step_in(episode) >= steps) {
    return placeholder(
        ui, area, "This agent diverged: its values grew without bound. Lower its learning rate α.");
  }

  // Once the episode is over, its last decision stays up.
  const Frame& frame =
      episode.frames[std::clamp(static_cast<int>(stage.step()), 0, std::max(steps - 1, 0))];
  auto& frozen = ui.state.dragged_gauge;
  const ReasonsPicture picture{stage.focus(), ui.app.experiment().values.whole(kMaxSteps),
                               frozen.value_or(track.gauge()), stage.dragged_reference()};
  const auto gauge = draw_reasons(ui.canvas, area, frame, picture);
  if (!gauge) {
    area.cut_top(165);
    const std::string_view help = ui.app.experiment().agents[stage.focus()].kind->help;
    area.cut_top(ui.canvas.paragraph(area, help, kBody, ui.palette().ink), 8);
    ui.canvas.paragraph(
        area, "It has no reference point. Click an LSRL agent's pendulum to see one at work.",
        kBody, ui.palette().muted);
    return;
  }

  const Touch touch = ui.touch("gauge", gauge->area);
  if (touch.hovered || touch.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (touch.hovered) {
    ui.tooltip(gauge->area,
               "Drag the line to move the reference. The action with the highest LSRL value is "
               "taken. H and L have "
               "the greatest and the least τ, and h(x, y) = xy / (x + y).");
  }
  frozen = touch.held ? std::optional(picture.range) : std::nullopt;
  if (touch.sliding()) stage.drag_reference(gauge->rates.rate(touch.pointer.x));
}

}  // namespace lslab
