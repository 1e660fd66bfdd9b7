#pragma once

#include "labs/episodic/scene/stage.h"
#include "ui/panels.h"

namespace lslab {

void stage_panel(Ui& ui, Stage& stage, Rect area);
void reasons_panel(Ui& ui, Stage& stage, Rect area);
void reference_panel(Ui& ui, Stage& stage, Rect area);
void inside_panel(Ui& ui, Stage& stage, Rect area);
float inside_height(const Ui& ui, float width);

}  // namespace lslab
