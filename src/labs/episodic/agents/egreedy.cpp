// An epsilon-greedy policy, which learns by Sarsa(lambda) or by Watkins' Q(lambda).
#include "core/language.h"
#include "labs/episodic/engine/exploration.h"
#include "labs/episodic/engine/sarsa_agent.h"

namespace lslab {
namespace {

class EpsilonGreedy : public SarsaAgent<1> {
 public:
  EpsilonGreedy(const Values& values, const Task& task, bool off_policy = false)
      : SarsaAgent(values, task), off_policy_(off_policy), epsilon_(values) {}

  void start_run(int lane, Random& random) override {
    SarsaAgent::start_run(lane, random);
    epsilon_.start_run(lane);
  }

  Ints act(const Percept& percept) override {
    const auto& [q] = sarsa().estimate(percept.observation);
    const auto weights = epsilon_greedy(q, epsilon_.take(percept.goal));
    if (!off_policy_) return choose_and_learn(weights, percept, {percept.reward});

    // It learns what the greedy policy would earn, of which a step that explores says nothing.
    const Ints action = draw(weights);
    const std::array best{largest(q)};
    sarsa().learn(percept, {percept.reward}, action, &best);
    sarsa().cut_traces(value_of(action, q) < best[0]);
    return action;
  }

 private:
  bool off_policy_;
  DecayingEpsilon epsilon_;
};

class QLearning final : public EpsilonGreedy {
 public:
  QLearning(const Values& values, const Task& task) : EpsilonGreedy(values, task, true) {}
};

AgentKind egreedy_agent() {
  return EpsilonGreedy::kind<EpsilonGreedy>(
      {.name = "egreedy",
       .title = "ε-greedy",
       .help = N_("Takes the action with the highest Q, or a random one with chance ε."),
       .look = kBlue,
       .settings = {&kEpsilon, &kEpsilonDecay},
       .as_formula = [](const Values&) -> std::string { return "value=Q&choose=egreedy"; }});
}

AgentKind qlearning_agent() {
  AgentKind kind = QLearning::kind<QLearning>(
      {.name = "qlearning",
       .title = N_("Q-learning"),
       .help = N_("Chooses as ε-greedy does, but learns towards the highest Q that follows, "
                  "whatever it does next. A random action cuts its traces (Watkins)."),
       .look = kWine,
       .settings = {&kEpsilon, &kEpsilonDecay}});
  kind.off_policy = true;
  return kind;
}

const Registration kEgreedyAgent(egreedy_agent);
const Registration kQlearningAgent(qlearning_agent);

}  // namespace
}  // namespace lslab
