// The agents that go by the observed rate alone: always, or all but now and then.
#include "agents/bandit/player.h"
#include "agents/bandit/registry.h"
#include "core/text.h"

namespace lslab {
namespace {

constexpr Setting kEpsilon{.key = "epsilon",
                           .label = "Exploration ε",
                           .symbol = "ε",
                           .initial = 0.1,
                           .range = Range{.min = 0, .max = 1},
                           .slider = Slider{.min = 0, .max = 1},
                           .help = "The chance, at every pull, of taking any arm at random."};

// With no epsilon among its settings, it is purely greedy.
struct Greedy {
  explicit Greedy(const Values& values)
      : epsilon(values.has(kEpsilon) ? static_cast<float>(values.number(kEpsilon)) : 0) {}

  static void recount(int k, Mind& mind) { mind.values[k] = mind.counts[k].rate(); }

  Ints choose(auto arms, Mind& mind) {
    const Ints best = mind.highest_value(arms);
    if (epsilon == 0) return best;
    at_random = mind.random.uniform() < epsilon;
    const Ints any_arm = truncated(mind.random.uniform() * static_cast<float>(arms));
    return at_random ? any_arm : best;
  }

  void explain(const Mind& /*mind*/, BanditReasons& reasons) const {
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.formula = {.symbols = {"w", "n"},

                       .numbers = {as_count(arm.wins), as_count(arm.pulls())},
                       .note = at_random[0] != 0 ? "This pull is one of the random ones." : ""};
  }

  float epsilon;
  Mask at_random{};
};

}  // namespace

BanditKind greedy_player() {
  return Player<Greedy>::kind({.name = "greedy",
                               .title = "Greedy",
                               .help = "Always pulls the arm with the highest observed rate.",
                               .look = kGrey},
                              1e-9);
}

BanditKind egreedy_player() {
  return Player<Greedy>::kind(
      {.name = "egreedy",
       .title = "ε-greedy",
       .help = "Pulls the arm with the highest observed rate, or a random one with chance ε.",
       .look = kBlue,
       .settings = {&kEpsilon}},
      1e-9);
}

}  // namespace lslab
