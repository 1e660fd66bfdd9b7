// The agents that go by the observed rate alone: always, or all but now and then.
#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/engine/player.h"

namespace lslab {
namespace {

constexpr Setting kEpsilon{.key = "epsilon",
                           .label = N_("Exploration ε"),
                           .symbol = "ε",
                           .initial = 0.1,
                           .range = Range{.min = 0, .max = 1},
                           .slider = Slider{.min = 0, .max = 1},
                           .candidates = "0.003,0.01,0.02,0.05,0.1,0.2,0.4",
                           .help = N_("The chance, at every pull, of taking any arm at random.")};

// With no epsilon among its settings, it is purely greedy.
struct Greedy {
  explicit Greedy(const Values& values)
      : epsilon(values.has(kEpsilon) ? static_cast<float>(values.number(kEpsilon)) : 0) {}

  static void recount(int k, PlayerState& state) { state.values[k] = state.counts[k].rate(); }

  Ints choose(auto arms, PlayerState& state) {
    const Ints best = state.highest_value(arms);
    if (epsilon == 0) return best;
    at_random = state.random.uniform() < epsilon;
    const Ints any_arm = truncated(state.random.uniform() * static_cast<float>(arms));
    return at_random ? any_arm : best;
  }

  void explain(const PlayerState& /*state*/, BanditReasons& reasons) const {
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.formula = {.symbols = {"w", "n"},

                       .numbers = {as_count(arm.wins), as_count(arm.pulls())},
                       .note = at_random[0] != 0 ? N_("This pull is one of the random ones.") : ""};
  }

  float epsilon;
  Mask at_random{};
};

BanditKind greedy_player() {
  return Player<Greedy>::kind({.name = "greedy",
                               .title = N_("Greedy"),
                               .help = N_("Always pulls the arm with the highest observed rate."),
                               .look = kGrey},
                              1e-9);
}

BanditKind egreedy_player() {
  return Player<Greedy>::kind(
      {.name = "egreedy",
       .title = "ε-greedy",
       .help = N_("Pulls the arm with the highest observed rate, or a random one with chance ε."),
       .look = kBlue,
       .settings = {&kEpsilon}},
      1e-9);
}

const Registration kGreedyPlayer(greedy_player);
const Registration kEgreedyPlayer(egreedy_player);

}  // namespace
}  // namespace lslab
