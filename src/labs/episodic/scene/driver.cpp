#include "labs/episodic/scene/driver.h"

#include <algorithm>
#include <utility>

namespace lslab {

Driver::Driver(const Experiment& experiment, int run, int episode)
    : environment_(environment_of(experiment)),
      actions_(rules_of(experiment).actions),
      max_steps_(experiment.values.whole(kMaxSteps)),
      coast_(action_for(ArrowKey::kNone)),
      held_(coast_) {
  Percept percept;
  environment_->reset(0, start_of(*environment_, experiment.random_for_run(run), episode), percept);
  episode_.frames.push_back({environment_->state(0), coast_.value_or(0)});
}

std::optional<int> Driver::action_for(ArrowKey key) const {
  const auto found = std::ranges::find(actions_, key, &TaskAction::key);
  if (found == actions_.end()) return std::nullopt;
  return static_cast<int>(found - actions_.begin());
}

std::optional<int> Driver::action_for(const HeldArrows& arrows) const {
  if (std::ranges::count(arrows, true) != 1) return coast_;
  return action_for(static_cast<ArrowKey>(std::ranges::find(arrows, true) - arrows.begin()));
}

void Driver::hold(std::optional<int> action) {
  if (action != coast_ && action != held_) {
    tapped_ = action;
    started_ = true;
  }
  held_ = action;
}

void Driver::advance_to(double step) {
  EpisodeOutcome& outcome = episode_.summary.outcome;
  while (!finished() && !waits() && outcome.steps < step) {
    const auto tapped = std::exchange(tapped_, std::nullopt);
    const int action = tapped && held_ == coast_ ? *tapped : *held_;
    Percept percept;
    environment_->step(Ints{} + action, percept);
    episode_.frames.back().action = action;
    episode_.frames.push_back({environment_->state(0), coast_.value_or(0)});
    outcome = {outcome.steps + 1, percept.goal[0] != 0, outcome.reward + percept.reward[0]};
  }
}

}  // namespace lslab
