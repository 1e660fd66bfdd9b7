#include "core/language.h"
#include "report/research/standings_picture.h"
#include "report/research/standings_table.h"
#include "ui/research/pages.h"
#include "ui/widgets.h"

namespace lslab {
namespace {

void note(Ui& ui, Rect& column, std::string_view text) {
  column.cut_top(ui.canvas.paragraph(column, text, {12}, ui.palette().muted), 2);
}

}  // namespace

void comparison_tables(Ui& ui, Rect& column, Session& session) {
  const auto& comparison = session.comparison();
  if (!comparison)
    return placeholder(ui, column.cut_top(70), N_("The table appears when all the runs are in."));
  const bool brief = ui.app.guide() != nullptr;
  note(ui, column,
       brief ? measure_note(session.experiment())
             : tr("{} The interquartile mean (IQM) leaves out the best and the worst quarter of "
                  "the runs.",
                  measure_note(session.experiment())));
  draw_standings(ui.canvas, column, session.batch(), comparison->standings);
  if (comparison->pairings.empty()) return;
  column.cut_top(12);
  ui.canvas.text(column.cut_top(24), N_("Pair by pair"), kHeading, ui.palette().ink);
  if (!brief)
    note(ui, column,
         N_("Differences are taken run for run. P is the chance that one run of the first beats "
            "one run of the second. A verdict allows for rare bad runs that have not been seen, "
            "and for the number of pairs."));
  draw_pairings(ui.canvas, column, session.batch(), comparison->pairings);
}

float compare_page(Ui& ui, Rect page) {
  page.top =
      kGap + growing_card(ui, "compare", page, [&](Rect& column) {
        ui.canvas.text(column.cut_top(kControlHeight), N_("How the agents compare"), kHeading,
                       ui.palette().ink);
        Session& session = ui.app.session;
        comparison_tables(ui, column, session);
        // The curves would show the progress. Without them a link has its banner, and a lesson
        // this.
        if (ui.app.guide() == nullptr || is_shown(ui, Panel::kCurves) || session.batch().done())
          return;
        if (session.status() == LongWork::Status::kWaiting)
          return offer_to_run(ui, column.cut_top(120), session);
        Rect row = column.cut_top(control_height());
        progress_row(ui, row, session);
      });
  return stack(page, {slot(ui, Panel::kCurves, 340 + room_for_fingers(2), curves_panel)},
               !ui.flowing && page.height() > 340 + room_for_fingers(2));
}

}  // namespace lslab
