// An experiment's task, one step at a time, for a learner that is not ours.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/setting.h"
#include "core/state.h"

namespace lslab {

class Stepper {
 public:
  struct Step {
    State state;
    double reward;
    bool terminated;
    bool truncated;
  };

  virtual ~Stepper() = default;

  [[nodiscard]] virtual std::span<const Variable> variables() const = 0;
  // They are numbered from 0.
  [[nodiscard]] virtual int actions() const = 0;

  // Starts where the agents do in the experiment's first run, episode after episode.
  virtual State reset() = 0;
  // Bad arguments throw an InputError, and leave the state as it was.
  virtual State reset(std::span<const double> state) = 0;
  // The next start is the first of that seed.
  virtual void reseed(double seed) = 0;
  virtual Step step(double action) = 0;
  // The present state, as Gymnasium shows it to a learner.
  [[nodiscard]] virtual std::vector<double> observation() const = 0;

 protected:
  // Throws an InputError.
  [[nodiscard]] int checked_action(double action) const {
    if (action >= 0 && action < actions() && action == std::floor(action))
      return static_cast<int>(action);
    throw bad_value("action", to_text(action),
                    Setting{.range = Range{0, actions() - 1.0, true}}.allowed());
  }
};

}  // namespace lslab
