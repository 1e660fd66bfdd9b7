// Our map of the barren and fertile worlds of the paper's §2.3:
// a measure over both arms' odds, with the regions that a reference makes.
#pragma once

#include <array>
#include <optional>

#include "labs/bandit/engine/odds_map.h"
#include "report/axis.h"

namespace lslab {

class MapGrid {
 public:
  void set(MapCell cell, MapValues values) { cells_.at(cell.y).at(cell.x) = values; }
  [[nodiscard]] const std::optional<MapValues>& at(MapCell cell) const {
    return cells_.at(cell.y).at(cell.x);
  }
  // Its own values, or those of the nearest cell of a coarser grid.
  [[nodiscard]] std::optional<MapValues> near(MapCell cell) const;

 private:
  std::array<std::array<std::optional<MapValues>, kMapSide>, kMapSide> cells_;
};

struct MapPicture {
  int measure = 0;
  std::optional<double> reference;
  bool movable_reference = false;
  std::optional<std::array<double, 2>> odds;  // on the stage
  std::optional<Point> pointer;
};

struct MapPlot {
  Rect area;
  Axis x;
  Axis y;
  std::optional<Point> knob;  // where the reference's two lines cross

  [[nodiscard]] MapCell cell_at(Point point) const;
};

MapPlot draw_map(Canvas& canvas, Rect area, const MapGrid& grid, const MapPicture& picture);

}  // namespace lslab
