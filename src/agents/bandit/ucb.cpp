// Auer, Cesa-Bianchi & Fischer's upper confidence bounds.
#include <fmt/format.h>

#include "agents/bandit/player.h"
#include "agents/bandit/registry.h"
#include "core/text.h"
#include "core/vector_math.h"

namespace lslab {
namespace {

template <bool kTuned>
struct Ucb {
  struct Terms {
    Floats rate;
    Floats spread;  // 1 / sqrt(n)
  };

  explicit Ucb(const Values& /*values*/) {}

  void recount(int k, const Mind& mind) {
    terms.resize(mind.counts.size());
    terms[k] = {mind.counts[k].rate(), 1 / square_root(mind.counts[k].pulls())};
  }

  // UCB1-tuned's V, where `bonus` is UCB1's.
  static Floats variance_bound(Floats rate, Floats bonus) {
    return smaller(splat(0.25F), rate * (1 - rate) + bonus);
  }

  Ints choose(auto arms, Mind& mind) {
    // Locals, since a store of a vector makes the compiler read members anew.
    const Floats reach = reach_at(mind);
    const std::span of_arms(terms);
    const std::span values(mind.values);
    for (int k = 0; k < arms; ++k) {
      const auto [rate, spread] = of_arms[k];
      const Floats bonus = reach * spread;
      values[k] = rate + (kTuned ? bonus * square_root(0.5F * variance_bound(rate, bonus)) : bonus);
    }
    return mind.highest_value(arms);
  }

  // sqrt(2 ln t)
  static Floats reach_at(const Mind& mind) {
    return square_root(2 * logarithm(splat(mind.counts.total())));
  }

  void explain(const Mind& mind, BanditReasons& reasons) const {
    reasons.value_name = "Bound";
    if (terms.empty()) return;
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    const auto [rate, spread] = terms[reasons.chosen];
    const double factor = kTuned ? variance_bound(rate, reach_at(mind) * spread)[0] : 2;
    reasons.formula = {
        .symbols = {kTuned ? "w/n + sqrt(V ln t / n)" : "w/n + sqrt(2 ln t / n)"},

        .numbers = {fmt::format("{0}/{1} + sqrt({2:.3g} ln {3} / {1})", as_count(arm.wins),
                                as_count(arm.pulls()), factor, as_count(mind.counts.total()))},
        .note = kTuned
                    ? "t counts all pulls. V = w/n (1 − w/n) + sqrt(2 ln t / n), but at most 0.25."
                    : "t counts all pulls."};
  }

  std::vector<Terms> terms;
};

}  // namespace

BanditKind ucb1_player() {
  return Player<Ucb<false>>::kind(
      {.name = "ucb1",
       .title = "UCB1",
       .help = "An optimist: adds sqrt(2 ln t / n) to each arm's rate, and pulls the highest.",
       .look = kSky},
      1e-9);
}

BanditKind ucb1_tuned_player() {
  return Player<Ucb<true>>::kind(
      {.name = "ucb1-tuned",
       .title = "UCB1-tuned",
       .help = "UCB1 with a smaller bonus, fitted to the variance that each arm has shown.",
       .look = kOlive},
      2e-9);
}

}  // namespace lslab
