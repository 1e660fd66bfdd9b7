// Every lab.
#include "agents/registry.h"
#include "envs/acrobot.h"
#include "experiment/bandit/bandit_lab.h"
#include "experiment/causal/causal_lab.h"
#include "experiment/episodic_lab.h"
#include "experiment/grid/grid_lab.h"

namespace lslab {

namespace {

EpisodicLab acrobot_lab() {
  constexpr int kRunningMean = 1;
  EpisodicLab lab(acrobot(), episodic_agents());
  lab.name = "acrobot";
  lab.title = "Acrobot";
  lab.defaults = {"default", "Three policies", "ε-greedy, softmax and LSRL, each with traces.",
                  "a1=egreedy&a2=softmax&a3=lsrl"};
  lab.presets = {
      {"figure7", "Figure 7 of the paper",
       "The paper's experiment: three policies, without and with traces, 1,000 runs each.",
       "runs=1000&a1=egreedy&a2=softmax&a3=lsrl&a4=egreedy&a5=softmax&a6=lsrl"
       "&a1.lambda=0&a2.lambda=0&a3.lambda=0",
       kRunningMean},
      {"figure7-quick", "Figure 7, quickly", "The paper's six agents, with 40 runs each.",
       "runs=40&a1=egreedy&a2=softmax&a3=lsrl&a4=egreedy&a5=softmax&a6=lsrl"
       "&a1.lambda=0&a2.lambda=0&a3.lambda=0",
       kRunningMean},
      {"aim-too-low", "Aim too low",
       "LSRL aiming for 50 steps, for 1,000, and for nothing: at -1.1 even failure will do.",
       "runs=20&a1=lsrl&a2=lsrl&a3=lsrl&a1.reference=-0.98&a2.reference=-0.999&a3.reference=-1.1"},
      {"tau-count", "τ as a visit count",
       "Read literally, as a count, τ makes LSRL satisfied at once: it repeats what it first did.",
       "runs=20&a1=lsrl&a2=lsrl&a2.tau=count"},
      {"sutton-torque", "Where LSRL loses",
       "With Sutton's weaker motor and longer step, ε-greedy learns faster than LSRL.",
       "torque=1&substeps=4"},
  };
  return lab;
}

}  // namespace

const std::vector<const Lab*>& labs() {
  static const EpisodicLab acrobot = acrobot_lab();
  static const BanditLab bandit;
  static const CausalLab causal;
  static const GridLab grid;
  static const std::vector<const Lab*> all{&acrobot, &bandit, &causal, &grid};
  return all;
}

}  // namespace lslab
