// Sarsa(lambda) with an epsilon-greedy policy.
#include "core/language.h"
#include "labs/episodic/engine/exploration.h"
#include "labs/episodic/engine/sarsa_agent.h"

namespace lslab {
namespace {

class EpsilonGreedy final : public SarsaAgent<1> {
 public:
  EpsilonGreedy(const Values& values, const Task& task)
      : SarsaAgent(values, task), epsilon_(values) {}

  void start_run(int lane, Random& random) override {
    SarsaAgent::start_run(lane, random);
    epsilon_.start_run(lane);
  }

  Ints act(const Percept& percept) override {
    const auto& [q] = sarsa().estimate(percept.observation);
    return choose_and_learn(epsilon_greedy(q, epsilon_.take(percept.goal)), percept,
                            {percept.reward});
  }

 private:
  DecayingEpsilon epsilon_;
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

const Registration kEgreedyAgent(egreedy_agent);

}  // namespace
}  // namespace lslab
