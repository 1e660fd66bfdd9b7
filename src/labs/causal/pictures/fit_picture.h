// Each model's values against people's ratings, with r².
#pragma once

#include "labs/causal/engine/fit.h"
#include "report/canvas.h"

namespace lslab {

// A plot for each model, as many abreast as there is room for.
float fits_height(const StudyFit& fit, float width);
void draw_fits(Canvas& canvas, Rect area, const StudyFit& fit, std::optional<Point> pointer);

}  // namespace lslab
