// The one run loop. Batches drive all lanes of it and the stage drives one, so what the stage
// shows is exactly what the curves count.
#pragma once

#include <memory>
#include <utility>

#include "labs/episodic/engine/episodic_lab.h"

namespace lslab {

class Trainer {
 public:
  Trainer(const Experiment& experiment, int agent, int lanes)
      : environment_(environment_of(experiment)),
        agent_(EpisodicLab::of(experiment)
                   .agent_kind(experiment, agent)
                   .create(experiment.agents.at(agent).values, task_of(experiment, lanes))),
        max_steps_(experiment.values.whole(kMaxSteps)),
        pay_(rules_of(experiment).pay),
        each_step_(uniformly(pay_.each_step)),
        at_goal_(uniformly(pay_.at_goal)),
        used_(lane_numbers() < lanes) {}

  void start_run(int lane, Random random) {
    runs_[lane] = {random};
    agent_->start_run(lane, random);
    start_episode(lane);
  }

  // Between two episodes of lane 0. The new one has the same states and actions.
  void change_world(std::unique_ptr<Environment> environment) {
    environment_ = std::move(environment);
    --runs_[0].episodes;
    start_episode(0);
  }

  // A tick is `decide` and then `advance`. An episode of n steps takes n + 1 ticks: the agent
  // also learns from its last state.
  Ints decide() { return action_ = agent_->act(percept_); }

  // Calls `on_end(lane, outcome, diverged)` for each episode that is over; it may start a run.
  template <class OnEnd>
  void advance(OnEnd on_end) {
    const Mask diverged = agent_->diverged();
    const Mask over = (percept_.last | diverged) & used_;
    const Mask goal = percept_.goal & ~diverged;
    const Ints steps = steps_;
    const Floats extra = extra_;

    environment_->step(action_, percept_);
    steps_ -= used_;
    extra_ += percept_.reward - (percept_.goal ? at_goal_ : each_step_);
    percept_.first = Mask{};
    percept_.last = percept_.goal | (steps_ >= max_steps_);

    if (!any(over)) return;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (over[lane] == 0) continue;
      EpisodeOutcome outcome{steps[lane], goal[lane] != 0};
      outcome.reward = pay_.total(outcome.steps, outcome.reached_goal) + extra[lane];
      agent_->end_episode(lane, outcome);
      start_episode(lane);
      on_end(lane, outcome, diverged[lane] != 0);
    }
  }

  [[nodiscard]] const Agent& agent() const { return *agent_; }
  [[nodiscard]] const Environment& environment() const { return *environment_; }

 private:
  struct Run {
    Random random{0};
    int episodes = 0;
  };

  void start_episode(int lane) {
    Run& run = runs_[lane];
    environment_->reset(lane, start_of(*environment_, run.random, run.episodes++), percept_);
    steps_[lane] = 0;
    extra_[lane] = 0;
    percept_.first[lane] = -1;
    percept_.last[lane] = 0;
  }

  std::unique_ptr<Environment> environment_;
  std::unique_ptr<Agent> agent_;
  int max_steps_;
  Pay pay_;
  Floats each_step_;
  Floats at_goal_;
  Mask used_;
  Percept percept_;
  Ints action_{};
  Ints steps_{};
  Floats extra_{};  // what the episode has paid beyond `pay_`; a float would round the whole sum
  std::array<Run, kLanes> runs_;
};

}  // namespace lslab
