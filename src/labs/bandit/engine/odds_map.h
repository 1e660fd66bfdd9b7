// Our map of the barren and fertile worlds of the paper's §2.3:
// one agent on two arms, at every pair of odds on a grid.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "labs/bandit/engine/bandit_batch.h"

namespace lslab {

constexpr int kMapSide = 41;
constexpr int kMapRuns = 100;
constexpr int kMapPulls = 200;
// The grid is filled in at this stride first, and then at half of it, and so on.
constexpr int kCoarsestStride = 8;

struct MapCell {
  int x = 0;
  int y = 0;

  static double odds(int index) { return index / (kMapSide - 1.0); }
  // As `arms` takes it.
  [[nodiscard]] std::string arms() const;
};

using MapValues = std::array<float, kBanditMeasures>;

// Coarse first.
std::span<const MapCell> map_order();

// One agent and the seed, with the map's runs and pulls. A cell is this with its own `arms`.
Experiment map_experiment(const Experiment& experiment, int agent);

// For `count` cells of `map_order`.
std::vector<MapValues> compute_map(Experiment experiment, int first, int count);

}  // namespace lslab
