#include "labs/episodic/engine/task_stepper.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/text.h"

namespace lslab {

TaskStepper::TaskStepper(const Experiment& experiment)
    : experiment_(experiment),
      environment_(environment_of(experiment)),
      variables_(rules_of(experiment).variables),
      actions_(task_of(experiment, 1).action_count()),
      state_(start(0)) {}

std::shared_ptr<Stepper> EpisodicLab::stepper(const Experiment& experiment) const {
  return std::make_shared<TaskStepper>(experiment);
}

State TaskStepper::start(int episode) const {
  return start_of(*environment_, experiment_.random_for_run(experiment_.values.whole(kFirstRun)),
                  episode);
}

State TaskStepper::reset() {
  steps_ = 0;
  return state_ = start(episodes_++);
}

State TaskStepper::reset(std::span<const double> state) {
  if (state.size() != variables_.size()) {
    std::vector<std::string_view> names(variables_.size());
    std::ranges::transform(variables_, names.begin(), &Variable::name);
    throw bad_value("state", fmt::format("{}", state), fmt::format("[{}]", fmt::join(names, ", ")));
  }
  for (std::size_t v = 0; v < state.size(); ++v) {
    const auto& [name, symbol, title, low, high] = variables_[v];
    // A limit that has been through a float, as Gymnasium's states have, may lie just outside.
    const double slack = 1e-7 * (high - low);
    if (state[v] >= low - slack && state[v] <= high + slack) continue;
    throw bad_value(name, to_text(state[v]), fmt::format("a number from {} to {}", low, high));
  }
  State given{};
  std::ranges::copy(state, given.begin());
  environment_->check(given);
  steps_ = 0;
  return state_ = given;
}

void TaskStepper::reseed(double seed) {
  experiment_.values.set(kSeed, kSeed.parse(kSeed.key, to_text(seed)));
  episodes_ = 0;
}

std::vector<double> TaskStepper::observation() const {
  if (auto own = environment_->observation(state_); !own.empty()) return own;
  return {state_.begin(), state_.begin() + std::ssize(variables_)};
}

Stepper::Step TaskStepper::step(double action) {
  const Transition next = environment_->transition(state_, checked_action(action));
  state_ = next.state;
  ++steps_;
  return {state_, next.reward, next.goal, steps_ >= experiment_.values.whole(kMaxSteps)};
}

}  // namespace lslab
