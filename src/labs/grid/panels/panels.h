#pragma once

#include "labs/grid/scene/grid_stage.h"
#include "ui/panels.h"

namespace lslab {

void world_panel(Ui& ui, GridStage& stage, Rect area);
// In one column.
float world_panel_height(float width);

}  // namespace lslab
