#include "report/heat.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lslab {

// Between five colours of van der Walt & Smith's viridis.
Color heat(double share) {
  constexpr std::array<std::uint32_t, 5> kStops{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
  const double place = std::clamp(share, 0.0, 0.9999) * (kStops.size() - 1);
  const auto low = static_cast<std::size_t>(place);
  std::uint32_t rgb = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const auto channel = [&](std::size_t stop) { return (kStops.at(stop) >> shift) & 255U; };
    rgb |= static_cast<std::uint32_t>(
               std::lerp(channel(low), channel(low + 1), place - std::floor(place)))
           << shift;
  }
  return {rgb};
}

void draw_heat_bar(Canvas& canvas, Rect bar) {
  constexpr int kSteps = 32;
  const bool upright = bar.height() > bar.width();
  const float step = std::max(bar.height(), bar.width()) / kSteps;
  for (int i = 0; i < kSteps; ++i)
    canvas.box(upright ? bar.cut_bottom(step) : bar.cut_left(step), heat(i / (kSteps - 1.0)), 0);
}

void draw_map_ring(Canvas& canvas, Point centre) {
  canvas.frame(Rect::around(centre, 13, 13), {kBehindWords, 4}, 6.5);
  canvas.frame(Rect::around(centre, 13, 13), {kOnMap, 2}, 6.5);
}

}  // namespace lslab
