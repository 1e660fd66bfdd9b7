#pragma once

#include "app/acrobot/stage.h"
#include "ui/panels.h"

namespace lslab {

void stage_panel(Ui& ui, Rect area);
void reasons_panel(Ui& ui, Rect area);
void reference_panel(Ui& ui, Rect area);

}  // namespace lslab
