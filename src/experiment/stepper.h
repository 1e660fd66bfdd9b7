// An experiment's environment, one step at a time, for a learner that is not ours.
#pragma once

#include <span>

#include "experiment/episodic_lab.h"

namespace lslab {

class Stepper {
 public:
  struct Step {
    State state;
    double reward;
    bool terminated;
    bool truncated;
  };

  explicit Stepper(const Experiment& experiment);

  // Bad arguments throw an InputError, and leave the state as it was.
  State reset();
  State reset(std::span<const double> state);
  Step step(double action);

 private:
  const EnvironmentKind* kind_;
  Values values_;
  State state_;
  int steps_ = 0;
};

}  // namespace lslab
