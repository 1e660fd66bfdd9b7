// Makes an Agent of a PlainAgent, by keeping one in each lane.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "labs/episodic/engine/divergence.h"
#include "labs/episodic/engine/plain_agent.h"
#include "labs/episodic/engine/policies.h"

namespace lslab {

template <std::derived_from<PlainAgent> Plain>
class PlainLanes final : public Agent {
 public:
  PlainLanes(Values values, const Task& task)
      : values_(std::move(values)),
        task_(task),
        coder_(task.layout, task.action_count()),
        first_tiles_(lane_numbers() * static_cast<int>(weight_count(task))),
        active_(task.layout.tilings),
        watch_(task.pay) {}

  // The draws come in a SarsaAgent's order, so that the two are paired run by run.
  void start_run(int lane, Random& random) override {
    coder_.shift_at_random(lane, random);
    choices_.seed(lane, random);
    watch_.start_run(lane);
    runs_[lane].emplace(values_, task_, random.bits());
  }

  Ints act(const Percept& percept) override {
    coder_.encode(percept.observation, active_);
    PerAction<Floats> weights(task_.action_count());
    for (int lane = 0; lane < kLanes; ++lane) {
      if (!runs_[lane]) continue;
      const Reasons& reasons = judge(*runs_[lane], lane);
      for (int a = 0; a < weights.size(); ++a)
        weights[a][lane] = static_cast<float>(reasons.probabilities[a]);
    }
    const Ints action = sample(weights, choices_.uniform());
    Floats chosen{};
    for (int lane = 0; lane < kLanes; ++lane) {
      if (!runs_[lane]) continue;
      Run& run = *runs_[lane];
      chosen[lane] = static_cast<float>(run.reasons.q[action[lane]]);
      if (percept.first[lane] != 0) continue;
      run.agent.learn({run.last_state, last_action_[lane], percept.reward[lane], run.state,
                       action[lane], percept.goal[lane] != 0});
    }
    watch_.check(chosen);
    watch_.end_step();
    return last_action_ = action;
  }

  void end_episode(int lane, EpisodeOutcome outcome) override {
    runs_[lane]->agent.end_episode(outcome);
  }

  [[nodiscard]] Mask diverged() const override { return watch_.diverged(); }

  [[nodiscard]] Reasons reasons(int lane) const override {
    Reasons reasons = runs_[lane]->reasons;
    normalise(reasons.probabilities);
    return reasons;
  }

 private:
  struct Run {
    Run(const Values& values, const Task& task, std::uint64_t seed)
        : agent(values, task),
          random(seed),
          state(task.layout.tilings),
          last_state(task.layout.tilings) {}

    Plain agent;
    Random random;
    Tiles state;
    Tiles last_state;
    Reasons reasons;
  };

  const Reasons& judge(Run& run, int lane) {
    std::swap(run.state, run.last_state);
    for (std::size_t t = 0; t < active_.size(); ++t)
      run.state[t] = active_[t][lane] - first_tiles_[lane];
    run.reasons = run.agent.judge(run.state, run.random);
    if (run.reasons.q.size() != task_.action_count() ||
        run.reasons.probabilities.size() != task_.action_count()) {
      throw InputError(
          "An agent's judge() must make q and probabilities as "
          "PerAction<double>(task.action_count()).");
    }
    return run.reasons;
  }

  Values values_;
  Task task_;
  TileCoder coder_;
  Ints first_tiles_;  // the coder numbers the lanes' tiles one after another
  std::vector<Ints> active_;
  DivergenceWatch watch_;
  LaneRandom choices_;
  Ints last_action_{};
  std::array<std::optional<Run>, kLanes> runs_;
};

// The registry's entry for `Plain`, whose `kTables` says how many TileWeights it keeps.
template <class Plain>
AgentKind plain_kind(const AgentInfo& info) {
  return {.info = info,
          .create = create_agent<PlainLanes<Plain>>,
          .copy = copy_agent<PlainLanes<Plain>>,
          .weight_bytes =
              [](const Values& /*values*/, const Task& task) {
                return Plain::kTables * weight_count(task) * std::int64_t{sizeof(double)};
              },
          .seconds_per_tile = 1e-7};
}

}  // namespace lslab
