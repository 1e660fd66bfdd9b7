#pragma once

#include "app/grid/grid_stage.h"
#include "ui/panels.h"

namespace lslab {

void world_panel(Ui& ui, Rect area);
// In one column.
float world_panel_height(float width);

}  // namespace lslab
