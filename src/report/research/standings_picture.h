// The comparison table of a finished batch, with its intervals drawn.
#pragma once

#include "experiment/standings.h"
#include "report/canvas.h"

namespace lslab {

// Both cut what they need off the top of `column`.
void draw_standings(Canvas& canvas, Rect& column, const Batch& batch,
                    const std::vector<Standing>& standings);
void draw_pairings(Canvas& canvas, Rect& column, const Batch& batch,
                   const std::vector<Pairing>& pairings);

}  // namespace lslab
