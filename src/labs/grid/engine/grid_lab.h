// A lab in which agents learn what pays in a grid world.
#pragma once

#include <cstdint>

#include "experiment/experiment.h"
#include "experiment/lab.h"

namespace lslab {

// The lab's measures, in its order.
enum GridMeasure : std::uint8_t { kReward, kAccuracy, kFeatures, kBuilt, kGridMeasures };

// Four kinds in four directions.
constexpr int kFeaturesNeeded = 16;

class GridLab final : public Lab {
 public:
  explicit GridLab(const LabInfo& info);

  void check_limits(const Experiment& experiment) const override;
  [[nodiscard]] Interval possible(const Experiment& experiment, int measure) const override;
  [[nodiscard]] bool fails_unannounced(const Experiment& experiment) const override;
  [[nodiscard]] RunCost cost(const Experiment& experiment, int agent) const override;
  [[nodiscard]] CurveShape curve_shape(const Experiment& experiment) const override;
  void simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const override;
};

std::unique_ptr<Lab> grid_engine(const LabInfo& info);

}  // namespace lslab
