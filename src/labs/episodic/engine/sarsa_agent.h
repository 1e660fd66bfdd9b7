// What the agents that learn by Sarsa(lambda) share. They differ in how they choose.
#pragma once

#include <utility>

#include "core/language.h"
#include "labs/episodic/engine/agent.h"
#include "labs/episodic/engine/learning_settings.h"
#include "labs/episodic/engine/policies.h"
#include "labs/episodic/engine/sarsa.h"

namespace lslab {

inline constexpr Setting kCritic{
    .key = "critic",
    .label = N_("Critic's share"),
    .initial = 0.5,
    .range = Range{.min = 0, .max = 0.99},
    .slider = Slider{.min = 0, .max = 0.99},
    .origin = Origin::kOurs,
    .help = N_("How much of an action's Q and τ is the critic's view of the state, which every "
               "action teaches. The rest is the actor's preference. 0 is plain LSRL; near 1 the "
               "error is the critic's alone, as in a classic actor-critic.")};

template <int Channels>
class SarsaAgent : public Agent {
 public:
  SarsaAgent(const Values& values, const Task& task) : sarsa_(options(values, task)) {}

  // The registry's entry for `Derived`, with its own settings after the shared ones.
  template <class Derived>
  static AgentKind kind(AgentInfo info) {
    info.settings.insert(info.settings.begin(), {&kAlpha, &kLambda, &kGamma});
    const auto weight_bytes = [](const Values& values, const Task& task) {
      return Sarsa<Channels>::weight_bytes(options(values, task));
    };
    const auto log_bytes = [](const Values& values, const Task& task) {
      return Sarsa<Channels>::log_bytes(options(values, task));
    };
    return {std::move(info), create_agent<Derived>, copy_agent<Derived>, weight_bytes, log_bytes};
  }

  void start_run(int lane, Random& random) override {
    sarsa_.start_run(lane, random);
    choices_.seed(lane, random);
  }

  void end_episode(int lane, EpisodeOutcome /*outcome*/) override { sarsa_.end_episode(lane); }

  void drop_traces(int lane) final { sarsa_.end_episode(lane); }

  [[nodiscard]] Mask diverged() const override { return sarsa_.diverged(); }

  [[nodiscard, gnu::cold]] Reasons reasons(int lane) const override {
    Reasons reasons{.q = in_lane(sarsa_.estimates()[0], lane),
                    .probabilities = in_lane(weights_, lane)};
    normalise(reasons.probabilities);
    return reasons;
  }

 protected:
  [[nodiscard]] int actions() const { return sarsa_.actions(); }
  Sarsa<Channels>& sarsa() { return sarsa_; }
  [[nodiscard]] const Sarsa<Channels>& sarsa() const { return sarsa_; }

  // An action, in proportion to `weights`.
  Ints draw(const PerAction<Floats>& weights) {
    weights_ = weights;
    return sample(weights, choices_.uniform());
  }

  // Draws an action, and learns towards its value.
  Ints choose_and_learn(const PerAction<Floats>& weights, const Percept& percept,
                        const Sarsa<Channels>::PerChannel& rewards) {
    const Ints action = draw(weights);
    sarsa_.learn(percept, rewards, action);
    return action;
  }

 private:
  static SarsaOptions options(const Values& values, const Task& task) {
    return {.layout = task.layout,
            .actions = task.action_count(),
            .pay = task.pay,
            .alpha = values.number(kAlpha),
            .gamma = values.number(kGamma),
            .lambda = values.number(kLambda),
            .critic = values.has(kCritic) ? values.number(kCritic) : 0,
            .max_steps = task.max_steps,
            .lanes = task.lanes};
  }

  Sarsa<Channels> sarsa_;
  LaneRandom choices_;
  PerAction<Floats> weights_;
};

}  // namespace lslab
