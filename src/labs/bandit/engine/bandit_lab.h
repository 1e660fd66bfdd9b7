// A lab in which agents pull the arms of a Bernoulli bandit.
#pragma once

#include <cstdint>

#include "experiment/lab.h"
#include "labs/bandit/engine/bandit_batch.h"

namespace lslab {

class BanditLab final : public Lab {
 public:
  explicit BanditLab(const LabInfo& info);

  [[nodiscard]] Interval possible(const Experiment& experiment, int measure) const override;
  // An agent may settle on a worse arm for good.
  [[nodiscard]] bool fails_unannounced(const Experiment& /*experiment*/) const override {
    return true;
  }
  [[nodiscard]] RunCost cost(const Experiment& experiment, int agent) const override;
  [[nodiscard]] CurveShape curve_shape(const Experiment& experiment) const override;
  void simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const override;
  [[nodiscard]] std::shared_ptr<Stepper> stepper(const Experiment& experiment) const override;
  // Cells of the map over both arms' odds.
  [[nodiscard]] std::string compute_picture(const Experiment& experiment,
                                            Chunk part) const override;
  [[nodiscard]] std::string compute_fit(const Experiment& experiment,
                                        std::string_view input) const override;
  [[nodiscard]] std::string trial_columns(const Experiment& experiment) const override;
  [[nodiscard]] std::string trial_rows(const Experiment& experiment, int agent, int run,
                                       std::string_view start) const override;
};

std::unique_ptr<Lab> bandit_engine(const LabInfo& info);

}  // namespace lslab
