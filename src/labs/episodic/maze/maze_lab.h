#pragma once

#include "labs/episodic/engine/episodic_lab.h"

namespace lslab {

class MazeLab final : public EpisodicLab {
 public:
  explicit MazeLab(const LabInfo& info);

  [[nodiscard]] std::vector<ModelValue> models(const Experiment& experiment) const override;
  [[nodiscard]] std::string notice(const Experiment& experiment) const override;
  [[nodiscard]] std::string_view headline_caveat(const Experiment& experiment) const override;
  [[nodiscard]] Interval possible(const Experiment& experiment, int measure) const override;

 private:
  std::vector<Measure> measures_;
};

}  // namespace lslab
