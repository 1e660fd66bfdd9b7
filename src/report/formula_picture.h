#pragma once

#include "core/formula.h"
#include "report/canvas.h"

namespace lslab {

// The symbols in the upper half of `area` and the numbers in the lower. The note is left out.
void draw_formula(Canvas& canvas, Rect area, const Formula& formula, Font font = {12.5});

}  // namespace lslab
