// A sweep over one key as a curve for each agent, or over two as a heat map for each.
#pragma once

#include <optional>

#include "report/research/sweep_view.h"

namespace lslab {

// Returns the point under the pointer, if any. Unfinished points are left blank.
std::optional<int> draw_sweep(Canvas& canvas, Rect area, const Sweep& sweep,
                              const SweepStandings& standings, const SweepChart& chart);

// What it needs, at least, at this width.
float sweep_height(const Sweep& sweep, float width);

}  // namespace lslab
