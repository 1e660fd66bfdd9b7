// What the models make of one table.
#pragma once

#include "labs/causal/engine/models.h"
#include "report/axis.h"

namespace lslab {

// LS has its colour as an agent, and the others share one.
Color model_color(const Palette& palette, int model);

// The six side by side.
void draw_models(Canvas& canvas, Rect area, const Table& table);
// Eq. 1 with the numbers filled in.
void draw_ls_working(Canvas& canvas, Rect area, const Table& table);

}  // namespace lslab
