#include "experiment/episodic/tasks.h"

#include "agents/registry.h"
#include "envs/acrobot.h"
#include "envs/mountain_car.h"

namespace lslab {
namespace {

constexpr Preset kThreePolicies{"default", "Three policies",
                                "ε-greedy, softmax and LSRL, each with traces.",
                                "a1=egreedy&a2=softmax&a3=lsrl"};

}  // namespace

EpisodicLab acrobot_lab() {
  constexpr int kRunningMean = 1;
  EpisodicLab lab(acrobot(), episodic_agents(), {&kTilingLayout});
  lab.name = "acrobot";
  lab.title = "Acrobot";
  lab.defaults = kThreePolicies;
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
      {"controls", "Missing controls",
       "What the paper leaves out: a purely greedy agent, an ε that stays, and eq. 17 with one of "
       "its two bias terms.",
       "runs=40&a1=lsrl&a2=egreedy&a3=egreedy&a4=lsrl&a5=lsrl&a2.epsilon=0&a3.epsilon=0.1&a3."
       "epsilon_decay=1&a4.bias=q&a5.bias=tau"},
      {"challenge", "Can LSRL beat tuned Sarsa?",
       "Our reference rule only draws level. Our actor-critic wins narrowly, and does so too with "
       "a reference that is out of reach.",
       "runs=500&a1=egreedy&a2=lsrl&a3=lsac&a4=lsac&a1.alpha=0.6&a2.alpha=0.6&a3.alpha=0.4&a4."
       "alpha=0.4&a2.reference=relenting&a3.reference=relenting&a4.reference=2"},
      {"sutton", "Sutton's own learner",
       "Sutton's 1996 experiment: greedy Sarsa on his physics, with his 48 tilings of six "
       "intervals.",
       "physics=sutton&layout=sutton&bins=7&a1=egreedy&epsilon=0&alpha=0.2"},
  };
  return lab;
}

EpisodicLab mountain_car_lab() {
  static constexpr Setting kCarEpisodes = with_default(kEpisodes, 200, Origin::kOurs);
  static constexpr Setting kCarMaxSteps = with_default(kMaxSteps, 2000, Origin::kOurs);
  static constexpr Setting kCarTilings = with_default(kTilings, 10, Origin::kOurs);
  static constexpr Setting kCarBins = with_default(kBins, 9, Origin::kOurs);
  EpisodicLab lab(mountain_car(), episodic_agents(),
                  {&kCarEpisodes, &kCarMaxSteps, &kCarTilings, &kCarBins});
  lab.name = "mountaincar";
  lab.title = "Mountain car";
  lab.defaults = kThreePolicies;
  lab.presets = {{"gymnasium", "As in Gymnasium",
                  "MountainCar-v0: 200 steps at most, and the goal pays -1 like any step, so Q/τ "
                  "tells LSRL nothing.",
                  "max_steps=200&goal_reward=-1"}};
  return lab;
}

}  // namespace lslab
