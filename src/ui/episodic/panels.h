#pragma once

#include "app/episodic/stage.h"
#include "ui/panels.h"

namespace lslab {

void stage_panel(Ui& ui, Rect area);
void reasons_panel(Ui& ui, Rect area);
void reference_panel(Ui& ui, Rect area);
void inside_panel(Ui& ui, Rect area);
float inside_height(const Ui& ui, float width);

}  // namespace lslab
