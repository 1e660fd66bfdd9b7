#include "models/tile_coder.h"

#include <limits>

#include "support.h"

namespace lslab {

TEST_CASE("tiles are those of the plain formula, and in range on and beyond the bounds") {
  Random random(1);
  for (const TileLayout layout : {TileLayout{12, 6}, {1, 2}, {5, 10}}) {
    TileCoder coder(layout, 1);
    constexpr int kLane = 2;
    Random shifts(7);
    coder.shift_at_random(kLane, shifts);
    std::vector<Ints> tiles(layout.tilings);

    for (int trial = 0; trial < 500; ++trial) {
      constexpr std::array kEdges{0.F, 1.F, -0.1F, 1.1F, std::numeric_limits<float>::quiet_NaN()};
      Observation observation;
      for (Floats& x : observation)
        x = splat(trial % 2 == 0 ? random.uniform() : kEdges.at(below(random, 5)));
      coder.encode(observation, tiles);

      Random same_shifts(7);
      for (int t = 0; t < layout.tilings; ++t) {
        int expected = 0;
        for (int v = 0, stride = 1; v < kStateVariables; ++v, stride *= layout.bins) {
          const double x = std::fmin(std::fmax(observation[v][kLane], 0), 1);
          expected += stride * static_cast<int>(x * (layout.bins - 1) + 1 - same_shifts.uniform());
        }
        const std::int64_t per_tiling = layout.tiles() / layout.tilings;
        REQUIRE(expected < per_tiling);
        REQUIRE(tiles[t][kLane] == kLane * layout.tiles() + t * per_tiling + expected);
      }
    }
  }
}

}  // namespace lslab
