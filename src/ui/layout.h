#pragma once

#include "ui/lab_panels.h"
#include "ui/panels.h"

namespace lslab {

// Of what is beside or above the settings.
float content_width(const Ui& ui, Rect page);

// Draws whichever view is chosen, and the settings. Returns the page's bottom.
float lay_out_runs(Ui& ui, Rect page, const RunPanels& panels);

// Draws the present lab on the whole screen, and returns the height that it takes.
float draw_page(Ui& ui, const LabPanels& lab);

}  // namespace lslab
