#include "labs/episodic/scene/driver.h"

#include <utility>

namespace lslab {

Driver::Driver(const Experiment& experiment, int run, int episode)
    : environment_(EpisodicLab::of(experiment).environment().create(experiment.values)),
      max_steps_(experiment.values.whole(kMaxSteps)) {
  Percept percept;
  environment_->reset(0, start_of(experiment, experiment.random_for_run(run), episode), percept);
  episode_.frames.push_back({environment_->state(0), kCoast});
}

void Driver::hold(int action) {
  if (action != kCoast && action != held_) {
    tapped_ = action;
    started_ = true;
  }
  held_ = action;
}

void Driver::advance_to(double step) {
  EpisodeOutcome& outcome = episode_.summary.outcome;
  while (!finished() && outcome.steps < step) {
    const int tapped = std::exchange(tapped_, kCoast);
    const int action = held_ == kCoast ? tapped : held_;
    Percept percept;
    environment_->step(Ints{} + action, percept);
    episode_.frames.back().action = action;
    episode_.frames.push_back({environment_->state(0), kCoast});
    outcome = {outcome.steps + 1, percept.goal[0] != 0};
  }
}

}  // namespace lslab
