// The colours of maps.
#pragma once

#include "report/canvas.h"

namespace lslab {

constexpr Color kOnMap{0xffffff};
constexpr Color kBehindWords{0x1a2130, 0.72F};

// From dark at 0 to bright at 1.
Color heat(double share);
// All of them along the longer side of `bar`, rising to the right or upwards.
void draw_heat_bar(Canvas& canvas, Rect bar);

// A ring that shows on any of them.
void draw_map_ring(Canvas& canvas, Point centre);

}  // namespace lslab
