// A task's physics in double precision, for a learner that is not ours.
#pragma once

#include <memory>
#include <span>

#include "experiment/stepper.h"
#include "labs/episodic/engine/episodic_lab.h"

namespace lslab {

class TaskStepper final : public Stepper {
 public:
  explicit TaskStepper(const Experiment& experiment);

  [[nodiscard]] std::span<const Variable> variables() const override { return variables_; }
  [[nodiscard]] int actions() const override { return actions_; }
  State reset() override;
  State reset(std::span<const double> state) override;
  void reseed(double seed) override;
  Step step(double action) override;
  [[nodiscard]] std::vector<double> observation() const override;

 private:
  [[nodiscard]] State start(int episode) const;

  Experiment experiment_;
  std::unique_ptr<Environment> environment_;
  std::vector<Variable> variables_;
  int actions_;
  State state_;
  int steps_ = 0;
  int episodes_ = 0;
};

}  // namespace lslab
