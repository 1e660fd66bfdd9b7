// English only: without this line, the build asks for the Japanese of each phrase.
// Sarsa(lambda) that tends to keep doing what it is doing.
#include "labs/episodic/engine/sarsa_agent.h"

namespace lslab {
namespace {

constexpr Setting kStickiness{.key = "stickiness",
                              .label = "Stickiness",
                              .initial = 0.5,
                              .range = Range{.min = 0, .max = 100},
                              .slider = Slider{.min = 0, .max = 5},
                              .help = "What the last action gains on top of its Q."};

class Sticky final : public SarsaAgent<1> {
 public:
  Sticky(const Values& values, const Task& task)
      : SarsaAgent(values, task), bonus_(uniformly(values.number(kStickiness))) {}

  Ints act(const Percept& percept) override {
    auto [scores] = sarsa().estimate(percept.observation);  // a copy of Q
    for (int a = 0; a < actions(); ++a) scores[a] += where(~percept.first & (last_ == a), bonus_);
    return last_ = choose_and_learn(greedy(scores), percept, {percept.reward});
  }

 private:
  Floats bonus_;
  Ints last_{};
};

AgentKind sticky_agent() {
  return Sticky::kind<Sticky>({.name = "sticky",
                               .title = "Sticky",
                               .help = "Greedy, with a bonus for repeating its last action.",
                               .look = kTeal,
                               .settings = {&kStickiness}});
}

const Registration kStickyAgent(sticky_agent);

}  // namespace
}  // namespace lslab
