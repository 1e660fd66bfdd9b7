// Tile coding (eq. 11). In each tiling, bins - 1 tile widths span a variable's range, shifted by a
// random part of a width, so `bins` tiles cover it.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "core/random.h"
#include "core/statistics.h"
#include "core/vector_math.h"
#include "labs/episodic/engine/percept.h"
#include "labs/episodic/engine/tile_layout.h"

namespace lslab {

// What a tile covers of each variable, from 0 to 1.
using TileExtent = std::array<Interval, kStateVariables>;

class TileCoder {
 public:
  // Tiles are numbered `spacing` apart, lane after lane, so that a number can serve as an address.
  TileCoder(TileLayout layout, int spacing)
      : widths_(static_cast<float>(layout.bins - 1)), table_(layout.table), edges_(layout.tilings) {
    Ints origin = lane_numbers() * (spacing * static_cast<int>(layout.tiles()));
    for (const TileLayout::Group& seen : layout.groups()) {
      Group group{.origin = origin, .next_tiling = Ints{} + spacing, .tilings = seen.tilings};
      for (int v = 0; v < kStateVariables; ++v) {
        if (!seen.sees(v)) continue;
        group.strides[v] = group.next_tiling;
        group.next_tiling *= layout.bins;
      }
      origin += group.next_tiling * group.tilings;
      groups_.push_back(group);
    }
  }

  void shift_at_random(int lane, Random& random) {
    for (Observation& edges : edges_) {
      for (Floats& edge : edges) edge[lane] = table_ ? 0.5F : random.uniform();
    }
  }

  // Writes the active tile of each tiling. Tilings differ only in the point, within a width, at
  // which they pass to the next tile, so each costs one comparison a variable.
  void encode(const Observation& observation, std::span<Ints> tiles) const {
    const auto [cell, within] = locate(observation);
    const Observation* edges = edges_.data();
    Ints* active = tiles.data();
    for (const Group& group : groups_) {
      const auto strides = group.strides;
      const Ints next_tiling = group.next_tiling;
      Ints corner = group.origin;
      for (int v = 0; v < kStateVariables; ++v) corner += cell[v] * strides[v];
      for (const Ints* const end = active + group.tilings; active != end; ++active, ++edges) {
        Ints tile = corner;
        for (int v = 0; v < kStateVariables; ++v) tile += (within[v] > (*edges)[v]) & strides[v];
        *active = tile;
        corner += next_tiling;
      }
    }
  }

  // The same tiles in one lane, as boxes.
  [[nodiscard]] std::vector<TileExtent> extents(const Observation& observation, int lane) const {
    const auto [cell, within] = locate(observation);
    std::vector<TileExtent> extents;
    for (const Group& group : groups_) {
      for (int t = 0; t < group.tilings; ++t) {
        const Observation& edges = edges_[extents.size()];
        TileExtent& extent = extents.emplace_back();
        for (int v = 0; v < kStateVariables; ++v) {
          const double edge = edges[v][lane];
          const double low = cell[v][lane] + edge - (within[v][lane] > edge ? 0 : 1);
          extent[v] = group.strides[v][lane] == 0 ? Interval{0, 1}
                                                  : Interval{std::max(low / widths_, 0.0),
                                                             std::min((low + 1) / widths_, 1.0)};
        }
      }
    }
    return extents;
  }

 private:
  struct Group {
    Ints origin;
    Ints next_tiling;
    std::array<Ints, kStateVariables> strides{};  // 0 for a variable that it ignores
    int tilings;
  };

  // In tile widths: the whole part and the rest.
  struct Location {
    std::array<Ints, kStateVariables> cell;
    Observation within;
  };

  [[nodiscard]] Location locate(const Observation& observation) const {
    Location location;
    for (int v = 0; v < kStateVariables; ++v) {
      const Floats position = clamped(observation[v], splat(0), splat(1)) * widths_;
      const auto [nearest, index] = nearest_integer(position);
      const Mask rounded_up = nearest > position;
      location.within[v] = position - nearest + where(rounded_up, splat(1));
      location.cell[v] = index + rounded_up;
    }
    return location;
  }

  float widths_;
  bool table_;
  std::vector<Group> groups_;
  std::vector<Observation> edges_;
};

}  // namespace lslab
