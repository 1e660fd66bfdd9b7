// How long work is offered, followed and stopped.

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "ui/panels.h"
#include "ui/widgets.h"

namespace lslab {

bool progress_row(Ui& ui, Rect& row, LongWork& work, const std::string& id) {
  using enum LongWork::Status;
  const Palette& palette = ui.palette();
  const LongWork::Status status = work.status();
  if (status == kDone) return false;
  ui.unlocked([&] {
    if (status == kRunning && button_at_right(ui, id + "cancel", row, {.label = N_("Cancel")}))
      work.cancel();
    if (status == kCancelled &&
        button_at_right(ui, id + "resume", row, {.label = N_("Resume"), .on = true}))
      work.run();
  });

  if (status != kWaiting)
    ui.canvas.meter(
        row.cut_left(std::min(140.F, row.width() / 4), 10).inset(0, row.height() / 2 - 3),
        work.progress(), palette.ink);
  ui.canvas.text(row, work.progress_text(), {12}, palette.muted);
  return true;
}

void offer_to_run(Ui& ui, Rect area, LongWork& work) {
  Rect box =
      card(ui, Rect::around(area.centre(), std::min(area.width(), 300.F), 68 + touchable(32)));
  const Rect run = box.cut_bottom(touchable(32), 4);
  placeholder(
      ui, box,
      tr("This will take about {} here{}.", rough_duration(work.estimated_seconds()),
         ui.app.experiment().lab->can_time_out ? tr(", and longer if the agents fail to learn")
                                               : ""));
  ui.unlocked([&] {
    if (button(ui, "start", Rect::around(run.centre(), 110, run.height()),
               {.label = N_("Run"), .on = true})
            .clicked)
      work.run();
  });
}

}  // namespace lslab
