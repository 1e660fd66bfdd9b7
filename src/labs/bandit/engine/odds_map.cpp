#include "labs/bandit/engine/odds_map.h"

#include "experiment/tally.h"
#include "labs/bandit/engine/bandit.h"

namespace lslab {

std::string MapCell::arms() const { return Arms::with_odds({odds(x), odds(y)}).text(); }

std::span<const MapCell> map_order() {
  static const std::vector<MapCell> order = [] {
    std::vector<MapCell> cells;
    for (int stride = kCoarsestStride; stride > 0; stride /= 2) {
      for (int y = 0; y < kMapSide; y += stride) {
        for (int x = 0; x < kMapSide; x += stride) {
          const bool had =
              stride < kCoarsestStride && x % (2 * stride) == 0 && y % (2 * stride) == 0;
          if (!had) cells.push_back({x, y});
        }
      }
    }
    return cells;
  }();
  return order;
}

Experiment map_experiment(const Experiment& experiment, int agent) {
  Experiment map{
      experiment.lab, nullptr, Values(experiment.lab->settings), {experiment.agents.at(agent)}};
  map.values.set(kSeed, experiment.values[kSeed]);
  map.values.set(kRuns, 1.0 * kMapRuns);
  map.values.set(kSteps, 1.0 * kMapPulls);
  return map;
}

std::vector<MapValues> compute_map(Experiment experiment, int first, int count) {
  const CurveShape one_point(kMapPulls, 1);
  std::vector<MapValues> cells;
  for (const MapCell cell : map_order().subspan(first, count)) {
    experiment.values.set(kArms, cell.arms());
    Tally tally(experiment, one_point, 0, kMapRuns);
    play_bandit(experiment, {.runs = kMapRuns}, one_point,
                [&](const RunRecord& record) { tally.add(tally.runs(), record); });
    MapValues& values = cells.emplace_back();
    for (int measure = 0; measure < kBanditMeasures; ++measure) {
      values.at(measure) = static_cast<float>(tally.overall(measure).mean);
    }
  }
  return cells;
}

}  // namespace lslab
