// The grid in which several pictures of one shape are largest.
#pragma once

#include <algorithm>
#include <vector>

#include "report/geometry.h"

namespace lslab {

// `shape` is in any unit, and `captions` what each picture's words add to its height.
inline std::vector<Rect> side_by_side(Rect area, int count, Point shape, float captions) {
  Point best;
  int columns = 1;
  const auto size = [&](Point cell) {
    return std::min(cell.x / shape.x, (cell.y - captions) / shape.y);
  };
  for (int across = 1; across <= count; ++across) {
    const int down = (count + across - 1) / across;
    const Point cell{area.width() / static_cast<float>(across),
                     area.height() / static_cast<float>(down)};
    if (across == 1 || size(cell) > size(best)) best = cell, columns = across;
  }
  std::vector<Rect> cells;
  for (Rect row; std::ssize(cells) < count;) {
    if (cells.size() % columns == 0) row = area.cut_top(best.y);
    cells.push_back(row.cut_left(best.x));
  }
  return cells;
}

}  // namespace lslab
