// Sarsa(lambda) with an epsilon-greedy policy.
#include "core/language.h"
#include "labs/episodic/engine/sarsa_agent.h"

namespace lslab {
namespace {

constexpr Setting kEpsilon{.key = "epsilon",
                           .label = N_("Exploration ε"),
                           .symbol = "ε",
                           .initial = 0.5,
                           .range = Range{.min = 0, .max = 1},
                           .slider = Slider{.min = 0, .max = 1},
                           .origin = Origin::kPaper,
                           .help = N_("The chance of a random action at the first step of a run.")};

constexpr Setting kEpsilonDecay{
    .key = "epsilon_decay",
    .label = N_("Decay of ε"),
    .symbol = N_("ε decay"),
    .initial = 0.9,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0.8, .max = 1},
    .origin = Origin::kPaper,
    .help =
        N_("ε is multiplied by this at every step, and never reset (eq. 20). At the paper's 0.9 it "
           "is below 0.001 after 60 steps, so the agent is all but greedy. 1 keeps ε constant.")};

class EpsilonGreedy final : public SarsaAgent<1> {
 public:
  EpsilonGreedy(const Values& values, const Task& task)
      : SarsaAgent(values, task),
        initial_(static_cast<float>(values.number(kEpsilon))),
        loss_(static_cast<float>(1 - values.number(kEpsilonDecay))) {}

  void start_run(int lane, Random& random) override {
    SarsaAgent::start_run(lane, random);
    epsilon_[lane] = initial_;
  }

  Ints act(const Percept& percept) override {
    const auto& [q] = sarsa().estimate(percept.observation);
    const auto weights = epsilon_greedy(q, epsilon_);
    epsilon_ -= where(~percept.goal, epsilon_ * loss_);  // eq. 20
    epsilon_ = where(epsilon_ > kNegligible, epsilon_);
    return choose_and_learn(weights, percept, {percept.reward});
  }

 private:
  // Too small for any draw to meet; left to shrink, it would become a slow subnormal number.
  static constexpr float kNegligible = 1e-12F;

  float initial_;
  float loss_;  // 1 - decay, which a float holds well however close the decay is to 1
  Floats epsilon_{};
};

AgentKind egreedy_agent() {
  return EpsilonGreedy::kind<EpsilonGreedy>(
      {.name = "egreedy",
       .title = "ε-greedy",
       .help = N_("Takes the action with the highest Q, or a random one with chance ε."),
       .look = kBlue,
       .settings = {&kEpsilon, &kEpsilonDecay}});
}

const Registration kEgreedyAgent(egreedy_agent);

}  // namespace
}  // namespace lslab
