// Each model's values against people's ratings, with r².
#pragma once

#include "labs/causal/engine/fit.h"
#include "report/canvas.h"

namespace lslab {

// Six plots, three abreast where there is room and otherwise two.
void draw_fits(Canvas& canvas, Rect area, const StudyFit& fit, std::optional<Point> pointer);

}  // namespace lslab
