// The agents that go by the observed rate alone: always, or all but now and then.
#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/engine/exploration.h"
#include "labs/bandit/engine/player.h"

namespace lslab {
namespace {

// With no epsilon among its settings, it is purely greedy.
struct Greedy {
  explicit Greedy(const Values& values)
      : random_pulls(values.has(kArmEpsilon) ? values.number(kArmEpsilon) : 0) {}

  static void recount(int k, PlayerState& state) { state.values[k] = state.counts[k].rate(); }

  Ints choose(auto arms, PlayerState& state) {
    return random_pulls.instead_of(state.highest_value(arms), arms, state.random);
  }

  void explain(const PlayerState& /*state*/, BanditReasons& reasons) const {
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.formula = {.symbols = {"w", "n"},

                       .numbers = {as_count(arm.wins), as_count(arm.pulls())},
                       .note = random_pulls.note()};
  }

  RandomPulls random_pulls;
};

BanditKind greedy_player() {
  return Player<Greedy>::kind(
      {.name = "greedy",
       .title = N_("Greedy"),
       .help = N_("Always pulls the arm with the highest observed rate."),
       .look = kGrey,
       .as_formula = [](const Values&) -> std::string { return "value=w/n"; }},
      1e-9);
}

BanditKind egreedy_player() {
  return Player<Greedy>::kind(
      {.name = "egreedy",
       .title = "ε-greedy",
       .help = N_("Pulls the arm with the highest observed rate, or a random one with chance ε."),
       .look = kBlue,
       .settings = {&kArmEpsilon},
       .as_formula = [](const Values&) -> std::string { return "value=w/n&choose=egreedy"; }},
      1e-9);
}

const Registration kGreedyPlayer(greedy_player);
const Registration kEgreedyPlayer(egreedy_player);

}  // namespace
}  // namespace lslab
