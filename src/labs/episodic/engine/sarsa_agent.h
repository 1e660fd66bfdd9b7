// What the agents that learn by Sarsa(lambda) share. They differ in how they choose.
#pragma once

#include <utility>

#include "core/language.h"
#include "labs/episodic/engine/agent.h"
#include "labs/episodic/engine/policies.h"
#include "labs/episodic/engine/sarsa.h"

namespace lslab {

inline constexpr Setting kAlpha{
    .key = "alpha",
    .label = N_("Learning rate α"),
    .symbol = "α",
    .initial = 0.1,
    .range = Range{.min = 0, .max = 2, .excludes_min = true},
    .slider = Slider{.min = 0.01, .max = 2, .logarithmic = true},
    .origin = Origin::kOurs,
    .help = N_("How far one error moves a value (eq. 6), in total over the tilings. The paper "
               "gives no number. Above about 1 the values can diverge.")};

inline constexpr Setting kLambda{.key = "lambda",
                                 .label = N_("Trace decay λ"),
                                 .symbol = "λ",
                                 .initial = 0.9,
                                 .range = Range{.min = 0, .max = 1},
                                 .slider = Slider{.min = 0, .max = 1},
                                 .origin = Origin::kPaper,
                                 .help = N_("How far back an error reaches (eq. 9). At 0 only the "
                                            "last step learns. The paper compares 0 and 0.9.")};

inline constexpr Setting kGamma{
    .key = "gamma",
    .label = N_("Discount γ"),
    .symbol = "γ",
    .initial = 1.0,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0.8, .max = 1},
    .origin = Origin::kSutton,
    .rare = true,
    .help = N_("What a reward one step later is worth now. The paper has 0 < γ < 1 (§3.1) but no "
               "number; we go outside that and, like Sutton, use 1. Traces decay by γλ, where eq. "
               "9 has λ alone.")};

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
    const auto create = [](const Values& values, const Task& task) -> std::unique_ptr<Agent> {
      return std::make_unique<Derived>(values, task);
    };
    const auto weight_bytes = [](const Values& values, const Task& task) {
      return Sarsa<Channels>::weight_bytes(options(values, task));
    };
    const auto log_bytes = [](const Values& values, const Task& task) {
      return Sarsa<Channels>::log_bytes(options(values, task));
    };
    const auto copy = [](const Agent& agent) -> std::unique_ptr<Agent> {
      return std::make_unique<Derived>(dynamic_cast<const Derived&>(agent));
    };
    return {std::move(info), create, copy, weight_bytes, log_bytes};
  }

  void start_run(int lane, Random& random) override {
    sarsa_.start_run(lane, random);
    choices_.seed(lane, random);
  }

  void end_episode(int lane, EpisodeOutcome /*outcome*/) override { sarsa_.end_episode(lane); }

  [[nodiscard]] Mask diverged() const override { return sarsa_.diverged(); }

  [[nodiscard]] Reasons reasons(int lane) const override {
    const double total = double{weights_[0][lane]} + weights_[1][lane] + weights_[2][lane];
    Reasons reasons;
    for (int a = 0; a < kActions; ++a) {
      reasons.q[a] = sarsa_.estimates()[0][a][lane];
      reasons.probabilities[a] = weights_[a][lane] / total;
    }
    return reasons;
  }

 protected:
  Sarsa<Channels>& sarsa() { return sarsa_; }
  [[nodiscard]] const Sarsa<Channels>& sarsa() const { return sarsa_; }

  // Draws an action in proportion to `weights`, and learns towards its value.
  Ints choose_and_learn(const PerAction<Floats>& weights, const Percept& percept,
                        const Sarsa<Channels>::PerChannel& rewards) {
    weights_ = weights;
    const Ints action = sample(weights, choices_.uniform());
    sarsa_.learn(percept, rewards, action);
    return action;
  }

 private:
  static SarsaOptions options(const Values& values, const Task& task) {
    return {.layout = task.layout,
            .alpha = values.number(kAlpha),
            .gamma = values.number(kGamma),
            .lambda = values.number(kLambda),
            .critic = values.has(kCritic) ? values.number(kCritic) : 0,
            .max_steps = task.max_steps,
            .lanes = task.lanes};
  }

  Sarsa<Channels> sarsa_;
  LaneRandom choices_;
  PerAction<Floats> weights_{};
};

}  // namespace lslab
