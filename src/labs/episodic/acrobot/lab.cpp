// The lab's own defaults, and its presets.
#include "core/language.h"
#include "labs/episodic/acrobot/acrobot.h"
#include "labs/episodic/acrobot/descriptor.h"
#include "labs/episodic/acrobot/picture.h"
#include "labs/episodic/engine/episodic_lab.h"

namespace lslab {

std::unique_ptr<Lab> acrobot_engine(const LabInfo& info) {
  constexpr int kRunningMean = 1;
  auto lab =
      std::make_unique<EpisodicLab>(info, acrobot(), acrobot_picture, Settings{&kTilingLayout});
  lab->presets = {
      {"figure7", N_("Figure 7 of the paper"),
       N_("The paper's experiment: three policies, without and with traces, 1,000 runs each."),
       "runs=1000&a1=egreedy&a2=softmax&a3=lsrl&a4=egreedy&a5=softmax&a6=lsrl"
       "&a1.lambda=0&a2.lambda=0&a3.lambda=0",
       kRunningMean},
      {"figure7-quick", N_("Figure 7, quickly"), N_("The paper's six agents, with 40 runs each."),
       "runs=40&a1=egreedy&a2=softmax&a3=lsrl&a4=egreedy&a5=softmax&a6=lsrl"
       "&a1.lambda=0&a2.lambda=0&a3.lambda=0",
       kRunningMean},
      {"aim-too-low", N_("Aim too low"),
       N_("LSRL aiming for 50 steps, for 1,000, and for nothing: at -1.1 even failure will do."),
       "runs=20&a1=lsrl&a2=lsrl&a3=lsrl&a1.reference=-0.98&a2.reference=-0.999&a3.reference=-1.1"},
      {"tau-count", N_("τ as a visit count"),
       N_("Read literally, as a count, τ makes LSRL satisfied at once: it repeats what it first "
          "did."),
       "runs=20&a1=lsrl&a2=lsrl&a2.tau=count"},
      {"sutton-torque", N_("Where LSRL loses"),
       N_("With Sutton's weaker motor and longer step, ε-greedy learns faster than LSRL."),
       "torque=1&substeps=4"},
      {"controls", N_("Missing controls"),
       N_("What the paper leaves out: a purely greedy agent, an ε that stays, and eq. 17 with one "
          "of its two bias terms."),
       "runs=40&a1=lsrl&a2=egreedy&a3=egreedy&a4=lsrl&a5=lsrl&a2.epsilon=0&a3.epsilon=0.1&a3."
       "epsilon_decay=1&a4.bias=q&a5.bias=tau"},
      {"challenge", N_("Can LSRL beat tuned Sarsa?"),
       N_("Our reference rule only draws level. Our actor-critic wins narrowly, and does so too "
          "with a reference that is out of reach."),
       "runs=500&a1=egreedy&a2=lsrl&a3=lsac&a4=lsac&a1.alpha=0.6&a2.alpha=0.6&a3.alpha=0.4&a4."
       "alpha=0.4&a2.reference=relenting&a3.reference=relenting&a4.reference=2"},
      {"sutton", N_("Sutton's own learner"),
       N_("Sutton's 1996 experiment: greedy Sarsa on his physics, with his 48 tilings of six "
          "intervals."),
       "physics=sutton&layout=sutton&bins=7&a1=egreedy&epsilon=0&alpha=0.2"},
  };
  static constexpr std::array kChallenges{Idea{
      "aim", N_("A better aim"),
      N_("The paper's agent aims at its best episode so far. Find an aim with which it ends "
         "better."),
      "a1=lsrl&a2=formula&a2.aim=max%28R%2C%20rate%29&edit=a2&answer=aim&last_fifth=1&beat=61"}};
  lab->challenges = kChallenges;
  return lab;
}

}  // namespace lslab
