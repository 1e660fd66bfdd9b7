// Each panel draws itself into the area that the layout gives it, and acts on the app directly.
#pragma once

#include "ui/ui.h"

namespace lslab {

// Draws downwards from the top of `column`, and returns the height used.
float settings_panel(Ui& ui, Rect column);

void stage_panel(Ui& ui, Rect area);
void transport_panel(Ui& ui, Rect area);
float transport_height(float width);
void reasons_panel(Ui& ui, Rect area);
void curves_panel(Ui& ui, Rect area);
void reference_panel(Ui& ui, Rect area);

// A heading on the left of `row`, and the focused agent on the right.
void focused_heading(Ui& ui, Rect row, std::string_view heading);

// Lays all the panels out on the screen.
void draw_page(Ui& ui);

}  // namespace lslab
