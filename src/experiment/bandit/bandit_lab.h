// A lab in which agents pull the arms of a Bernoulli bandit.
#pragma once

#include <cstdint>

#include "experiment/experiment.h"

namespace lslab {

// The lab's measures, in its order.
enum BanditMeasure : std::uint8_t { kRegret, kBestArm, kSwitchRate, kBanditMeasures };

class BanditLab final : public Lab {
 public:
  BanditLab();

  [[nodiscard]] RunCost cost(const Experiment& experiment, int agent) const override;
  [[nodiscard]] CurveShape curve_shape(const Experiment& experiment) const override;
  void simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const override;
  // Cells of the map over both arms' odds.
  [[nodiscard]] std::string survey(const Experiment& experiment, Chunk part) const override;
};

// The same runs, with curves of any shape.
void play_bandit(const Experiment& experiment, Chunk chunk, CurveShape shape, const RunSink& sink);

}  // namespace lslab
