// Auer, Cesa-Bianchi & Fischer's upper confidence bounds.
#include <fmt/format.h>

#include "core/language.h"
#include "core/text.h"
#include "core/vector_math.h"
#include "labs/bandit/engine/player.h"

namespace lslab {
namespace {

template <bool kTuned>
struct Ucb {
  struct Terms {
    Floats rate;
    Floats spread;  // 1 / sqrt(n)
  };

  explicit Ucb(const Values& /*values*/) {}

  void recount(int k, const PlayerState& state) {
    terms.resize(state.counts.size());
    terms[k] = {state.counts[k].rate(), 1 / square_root(state.counts[k].pulls())};
  }

  // UCB1-tuned's V, where `bonus` is UCB1's.
  static Floats variance_bound(Floats rate, Floats bonus) {
    return smaller(splat(0.25F), rate * (1 - rate) + bonus);
  }

  Ints choose(auto arms, PlayerState& state) {
    // Locals, since a store of a vector makes the compiler read members anew.
    const Floats reach = reach_at(state);
    const std::span of_arms(terms);
    const std::span values(state.values);
    for (int k = 0; k < arms; ++k) {
      const auto [rate, spread] = of_arms[k];
      const Floats bonus = reach * spread;
      values[k] = rate + (kTuned ? bonus * square_root(0.5F * variance_bound(rate, bonus)) : bonus);
    }
    return state.highest_value(arms);
  }

  // sqrt(2 ln t)
  static Floats reach_at(const PlayerState& state) {
    return square_root(2 * logarithm(splat(state.counts.total())));
  }

  void explain(const PlayerState& state, BanditReasons& reasons) const {
    reasons.value_name = N_("Bound");
    if (terms.empty()) return;
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    const auto [rate, spread] = terms[reasons.chosen];
    const double factor = kTuned ? variance_bound(rate, reach_at(state) * spread)[0] : 2;
    reasons.formula = {
        .symbols = {kTuned ? "w/n + sqrt(V ln t / n)" : "w/n + sqrt(2 ln t / n)"},

        .numbers = {fmt::format("{0}/{1} + sqrt({2:.3g} ln {3} / {1})", as_count(arm.wins),
                                as_count(arm.pulls()), factor, as_count(state.counts.total()))},
        .note =
            kTuned
                ? N_("t counts all pulls. V = w/n (1 − w/n) + sqrt(2 ln t / n), but at most 0.25.")
                : N_("t counts all pulls.")};
  }

  std::vector<Terms> terms;
};

BanditKind ucb1_player() {
  return Player<Ucb<false>>::kind(
      {.name = "ucb1",
       .title = "UCB1",
       .help = N_("An optimist: adds sqrt(2 ln t / n) to each arm's rate, and pulls the highest."),
       .look = kSky,
       .as_formula = [](const Values&) -> std::string { return "value=w/n + sqrt(2*ln(t)/n)"; }},
      1e-9);
}

BanditKind ucb1_tuned_player() {
  return Player<Ucb<true>>::kind(
      {.name = "ucb1-tuned",
       .title = "UCB1-tuned",
       .help = N_("UCB1 with a smaller bonus, fitted to the variance that each arm has shown."),
       .look = kOlive,
       .as_formula = [](const Values&) -> std::string {
         return "value=w/n + sqrt(min(0.25, w/n*(1 - w/n) + sqrt(2*ln(t)/n)) * ln(t)/n)";
       }},
      2e-9);
}

const Registration kUcb1Player(ucb1_player);
const Registration kUcb1TunedPlayer(ucb1_tuned_player);

}  // namespace
}  // namespace lslab
