// LSRL as a bandit agent: eq. 17 with wins for Q and pulls for tau.
#include <fmt/format.h>

#include "core/language.h"
#include "labs/bandit/engine/ground.h"
#include "labs/bandit/engine/reference.h"
#include "models/ls_working.h"

namespace lslab {
namespace {

template <class Arm>
auto ground_of(const Arm& most, const Arm& least) {
  return Ground<decltype(most.wins)>{bias_term(most.wins, least.wins),
                                     bias_term(most.pulls(), least.pulls())};
}

struct Lsrl {
  explicit Lsrl(const Values& values) : reference(values) {}

  Ints choose(auto arms, PlayerState& state) {
    const auto [most, least] = ground.find(arms, state);
    const auto terms = ground_of(most, least);
    const Floats level = reference.level(arms, state.counts);
    for (int k = 0; k < arms; ++k) {
      state.values[k] = lsrl(state.counts[k].wins, state.counts[k].pulls(), terms, level);
    }
    return state.highest_value(arms);
  }

  void explain(const PlayerState& /*state*/, BanditReasons& reasons) const {
    const auto [most, least] = ground.explain(reasons);
    const auto [q, tau] = ground_of(most, least);
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.value_name = "LSRL";
    reasons.formula = {
        .symbols = {"w + 2 R h(n_{H}, n_{L}) − h(w_{H}, w_{L})", "n + h(n_{H}, n_{L})"},
        .source = N_("(eq. 17)"),
        .numbers = {fmt::format("{} + 2·{}·{} − {}", as_count(arm.wins),
                                as_factor(reasons.reference.value()), as_count(tau), as_count(q)),
                    as_count(arm.pulls()) + " + " + as_count(tau)},
        .note = GroundArms::note(bias_note(most.pulls(), least.pulls(), most.wins, least.wins))};
  }

  BanditReference reference;
  GroundArms ground;
};

BanditKind lsrl_player() {
  return Player<Lsrl>::kind(
      {.name = "lsrl",
       .title = "LSRL",
       .help = N_("LS with a reference R that can be moved (eq. 17). It searches while all arms "
                  "pay less than R, and settles on one that pays more."),
       .look = kGreen,
       .settings = {&kBanditReference, &kDrain, &kCapacity},
       .as_formula = [](const Values&) -> std::string {
         return "value=(w + 2*R*h(n_H, n_L) - h(w_H, w_L)) / (n + h(n_H, n_L))";
       }},
      3e-9);
}

const Registration kLsrlPlayer(lsrl_player);

}  // namespace
}  // namespace lslab
