#pragma once

#include <cmath>

#include "labs/bandit/scene/bandit_stage.h"
#include "ui/panels.h"

namespace lslab {

void arms_panel(Ui& ui, BanditStage& stage, Rect area);
// In one column.
float arms_panel_height(const BanditStage& stage, float width);
void map_panel(Ui& ui, BanditStage& stage, Rect area);

// Returns the page's bottom.
float game_page(Ui& ui, BanditStage& stage, Rect page);

// Dragged odds and references stop at hundredths.
inline double in_hundredths(double x) { return std::round(100 * x) / 100; }

}  // namespace lslab
