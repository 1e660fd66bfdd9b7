// Risk-sensitive satisficing, the later model of the group that made LSRL.
#include <fmt/format.h>

#include "agents/bandit/player.h"
#include "agents/bandit/reference.h"
#include "agents/bandit/registry.h"
#include "core/text.h"

namespace lslab {
namespace {

struct Rs {
  explicit Rs(const Values& values) : reference(values) {}

  Ints choose(auto arms, Mind& mind) {
    const Floats level = reference.level(arms, mind.counts);
    for (int k = 0; k < arms; ++k) {
      mind.values[k] = mind.counts[k].wins - mind.counts[k].pulls() * level;
    }
    return mind.highest_value(arms);
  }

  static void explain(const Mind& /*mind*/, BanditReasons& reasons) {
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

}  // namespace

BanditKind rs_player() {
  return Player<Rs>::kind(
      {.name = "rs",
       .title = "RS",
       .help =
           "Risk-sensitive satisficing: pulls the arm whose wins are furthest ahead of, or least "
           "behind, what the reference R asks of its pulls.",
       .look = kPink,
       .settings = {&kBanditReference, &kDrain, &kCapacity}},
      2e-9);
}

}  // namespace lslab
