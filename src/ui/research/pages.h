// The views for research. Each fills `page` or more, and returns its bottom.
#pragma once

#include "ui/panels.h"

namespace lslab {

float compare_page(Ui& ui, Rect page);
float sweep_page(Ui& ui, Rect page);
float tune_page(Ui& ui, Rect page);

// Cuts the table of agents and that of pairs off the top of `column`, once `session` is done.
void comparison_tables(Ui& ui, Rect& column, Session& session);
// Cuts the controls of the shown sweep's axes off the top of `column`.
void axis_controls(Ui& ui, Rect& column, int most_axes);

}  // namespace lslab
