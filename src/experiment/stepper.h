// An experiment's environment, one step at a time, for a learner that is not ours.
#pragma once

#include <span>

#include "experiment/episodic/episodic_lab.h"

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

  [[nodiscard]] const std::vector<Variable>& variables() const { return variables_; }
  // Starts where the agents do in the experiment's first run, episode after episode.
  State reset();
  // Bad arguments throw an InputError, and leave the state as it was.
  State reset(std::span<const double> state);
  Step step(double action);

 private:
  [[nodiscard]] State start(int episode) const;

  Experiment experiment_;
  const EnvironmentKind* kind_;
  std::vector<Variable> variables_;
  State state_;
  int steps_ = 0;
  int episodes_ = 0;
};

}  // namespace lslab
