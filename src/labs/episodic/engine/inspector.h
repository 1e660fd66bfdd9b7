// Asks a copy of an agent what it would do anywhere. The agent itself is left as it was.
#pragma once

#include <memory>
#include <vector>

#include "labs/episodic/engine/episodic_lab.h"
#include "labs/episodic/engine/tile_coder.h"

namespace lslab {

class Inspector {
 public:
  // `learner` is in lane 0, at any point of `run`.
  Inspector(const Experiment& experiment, int agent, int run, const Agent& learner)
      : variables_(rules_of(experiment).variables),
        actions_(rules_of(experiment).actions),
        scaling_(variables_),
        agent_(EpisodicLab::of(experiment).agent_kind(experiment, agent).copy(learner)),
        tilings_(task_of(experiment, 1).layout, 1) {
    agent_->drop_traces(0);
    Random random = experiment.random_for_run(run);
    tilings_.shift_at_random(0, random);
  }

  [[nodiscard]] const std::vector<Variable>& variables() const { return variables_; }
  [[nodiscard]] TaskActions actions() const { return actions_; }

  Reasons ask(const State& state) {
    const Mask yes = ~Mask{};
    agent_->act({.observation = observe(state), .first = yes, .last = yes, .goal = yes});
    return agent_->reasons(0);
  }

  // One for each tiling.
  [[nodiscard]] std::vector<TileExtent> active_tiles(const State& state) const {
    return tilings_.extents(observe(state), 0);
  }

 private:
  [[nodiscard]] Observation observe(const State& state) const {
    Observation raw;
    for (int v = 0; v < kStateVariables; ++v) raw[v] = uniformly(state[v]);
    return scaling_.observe(raw);
  }

  std::vector<Variable> variables_;
  TaskActions actions_;
  Scaling scaling_;
  std::unique_ptr<Agent> agent_;
  TileCoder tilings_;
};

}  // namespace lslab
