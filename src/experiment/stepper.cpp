#include "experiment/stepper.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace lslab {

Stepper::Stepper(const Experiment& experiment)
    : kind_(&EpisodicLab::of(experiment).environment()),
      values_(experiment.values),
      state_(kind_->start) {}

State Stepper::reset() { return reset(kind_->start); }

State Stepper::reset(std::span<const double> state) {
  if (state.size() != state_.size()) {
    throw bad_value("state", fmt::format("{}", state),
                    fmt::format("[{}]", fmt::join(kind_->variable_names, ", ")));
  }
  for (int v = 0; v < kStateVariables; ++v) {
    const double bound = kind_->bounds[v];
    if (std::abs(state[v]) <= bound) continue;
    throw bad_value(kind_->variable_names[v], to_text(state[v]),
                    fmt::format("a number from {} to {}", -bound, bound));
  }
  std::ranges::copy(state, state_.begin());
  steps_ = 0;
  return state_;
}

Stepper::Step Stepper::step(double action) {
  if (action != 0 && action != 1 && action != 2) {
    throw bad_value("action", to_text(action), "0, 1 or 2");
  }
  const Transition next = kind_->transition(values_, state_, static_cast<int>(action));
  state_ = next.state;
  ++steps_;
  return {state_, next.reward, next.goal, !next.goal && steps_ >= values_.whole(kMaxSteps)};
}

}  // namespace lslab
