// Figure and ground in eq. 1, and where LS goes as the cause becomes rare or common (eq. 4 and 5).
#pragma once

#include "labs/causal/engine/models.h"
#include "report/axis.h"

namespace lslab {

constexpr float kFigureAndGroundHeight = 122;
// Each row's own counts, round the two bias terms that both rows share, as shares of their sum.
void draw_figure_and_ground(Canvas& canvas, Rect area, const Table& table);

// Both rows of the table must have cases. Returns the axis of the cause's share.
Axis draw_rarity_chart(Canvas& canvas, Rect area, const Table& table, double share,
                       bool with_curve = true);

}  // namespace lslab
