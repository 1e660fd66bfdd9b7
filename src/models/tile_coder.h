// Tile coding (eq. 11). In each tiling, bins - 1 tile widths span a variable's range, shifted by a
// random part of a width, so `bins` tiles cover it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/percept.h"
#include "core/random.h"
#include "core/vector_math.h"

namespace lslab {

struct TileLayout {
  int tilings = 0;
  int bins = 0;

  [[nodiscard]] std::int64_t tiles() const {
    return std::int64_t{tilings} * bins * bins * bins * bins;
  }
};

class TileCoder {
 public:
  // Tiles are numbered `spacing` apart, lane after lane, so that a number can serve as an address.
  TileCoder(TileLayout layout, int spacing)
      : widths_(static_cast<float>(layout.bins - 1)), edges_(layout.tilings) {
    for (Ints& stride : strides_) {
      stride = Ints{} + spacing;
      spacing *= layout.bins;
    }
    tiling_stride_ = spacing;
    origin_ = Ints{0, 1, 2, 3} * (spacing * layout.tilings);
  }

  void shift_at_random(int lane, Random& random) {
    for (Observation& edges : edges_) {
      for (Floats& edge : edges) edge[lane] = random.uniform();
    }
  }

  // Writes the active tile of each tiling. Tilings differ only in the point, within a width, at
  // which they pass to the next tile, so each costs one comparison a variable.
  void encode(const Observation& observation, std::span<Ints> tiles) const {
    const auto strides = strides_;
    Observation within;
    Ints corner = origin_;
    for (int v = 0; v < kStateVariables; ++v) {
      const Floats position = clamped(observation[v], splat(0), splat(1)) * widths_;
      const auto [nearest, index] = nearest_integer(position);
      const Mask rounded_up = nearest > position;
      within[v] = position - nearest + where(rounded_up, splat(1));
      corner += (index + rounded_up) * strides[v];
    }
    const Ints next_tiling = Ints{} + tiling_stride_;
    const Observation* edges = edges_.data();
    for (Ints& active : tiles) {
      Ints tile = corner;
      for (int v = 0; v < kStateVariables; ++v) tile += (within[v] > (*edges)[v]) & strides[v];
      active = tile;
      corner += next_tiling;
      ++edges;
    }
  }

 private:
  float widths_;
  int tiling_stride_ = 0;
  Ints origin_{};
  std::array<Ints, kStateVariables> strides_{};
  std::vector<Observation> edges_;
};

}  // namespace lslab
