#include "labs/episodic/engine/tile_coder.h"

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

TEST_CASE("Sutton's layout has 12 tilings of all four, 3 a triple, 2 a pair and 3 a single") {
  const auto groups = TileLayout{.tilings = 48, .bins = 6, .subsets = true}.groups();
  CHECK(groups.size() == 15);
  for (const auto& [variables, tilings] : groups)
    CHECK(tilings == std::array{0, 3, 2, 3, 12}.at(std::popcount(variables)));
}

TEST_CASE("two states share a tile just when its extent holds both, and tilings share none") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const TileLayout layout{1 + below(random, 50), 2 + below(random, 5), 2 + 2 * below(random, 2),
                            below(random, 2) == 0};
    TileCoder coder(layout, 1);
    coder.shift_at_random(0, random);
    std::array<Observation, 2> states;
    std::array<std::vector<Ints>, 2> tiles;
    for (int v = 0; v < kStateVariables; ++v) {
      states[0][v] = uniformly(between(random, 0, 0.8));
      states[1][v] = states[0][v] + uniformly(between(random, 0, 0.2));
    }
    for (int i = 0; i < 2; ++i) {
      tiles.at(i).resize(layout.tilings);
      coder.encode(states.at(i), tiles.at(i));
    }
    const auto extents = coder.extents(states[0], 0);
    REQUIRE(std::ssize(extents) == layout.tilings);
    for (int t = 0; t < layout.tilings; ++t) {
      bool holds = true;
      for (int v = 0; v < kStateVariables; ++v) holds &= states[1][v][0] <= extents[t][v].high;
      REQUIRE((tiles[0][t][0] == tiles[1][t][0]) == holds);
      REQUIRE(tiles[1][t][0] < (t + 1 < layout.tilings ? tiles[0][t + 1][0] : layout.tiles()));
    }
  }
}

}  // namespace lslab
