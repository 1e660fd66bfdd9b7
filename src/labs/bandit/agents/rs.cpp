// Risk-sensitive satisficing, the later model of the group that made LSRL.
#include <fmt/format.h>

#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/engine/player.h"
#include "labs/bandit/engine/reference.h"

namespace lslab {
namespace {

struct Rs {
  explicit Rs(const Values& values) : reference(values) {}

  Ints choose(auto arms, PlayerState& state) {
    const Floats level = reference.level(arms, state.counts);
    for (int k = 0; k < arms; ++k) {
      state.values[k] = state.counts[k].wins - state.counts[k].pulls() * level;
    }
    return state.highest_value(arms);
  }

  static void explain(const PlayerState& /*state*/, BanditReasons& reasons) {
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.value_name = "RS";
    reasons.values_are_surpluses = true;
    reasons.formula = {
        .symbols = {"w − n R"},
        .numbers = {fmt::format("{} − {}·{}", as_count(arm.wins), as_count(arm.pulls()),
                                as_factor(reasons.reference.value()))}};
  }

  BanditReference reference;
};

BanditKind rs_player() {
  return Player<Rs>::kind(
      {.name = "rs",
       .title = "RS",
       .help = N_("Risk-sensitive satisficing: pulls the arm whose wins are furthest ahead of, or "
                  "least behind, what the reference R asks of its pulls."),
       .look = kPink,
       .settings = {&kBanditReference, &kDrain, &kCapacity},
       .as_formula = [](const Values&) -> std::string { return "value=w - n*R"; }},
      2e-9);
}

const Registration kRsPlayer(rs_player);

}  // namespace
}  // namespace lslab
