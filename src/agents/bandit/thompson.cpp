// Thompson sampling, from Beta(1, 1) priors.

#include "agents/bandit/player.h"
#include "agents/bandit/registry.h"
#include "core/language.h"
#include "core/text.h"
#include "models/beta.h"

namespace lslab {
namespace {

struct Thompson {
  explicit Thompson(const Values& /*values*/) {}

  static Ints choose(auto arms, Mind& mind) {
    LaneRandom random = mind.random;  // a local copy can stay in registers
    for (int k = 0; k < arms; ++k) {
      mind.values[k] = draw_beta(mind.counts[k].wins + 1, mind.counts[k].losses + 1, random);
    }
    mind.random = random;
    return mind.highest_value(arms);
  }

  static void explain(const Mind& /*mind*/, BanditReasons& reasons) {
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.value_name = "Guess";
    reasons.formula = {.symbols = {"a draw from Beta(w + 1, l + 1)"},
                       .numbers = {tr("a draw from Beta({}, {})", as_count(arm.wins + 1),
                                      as_count(arm.losses + 1))}};
  }
};

}  // namespace

BanditKind thompson_player() {
  return Player<Thompson>::kind(
      {.name = "thompson",
       .title = "Thompson",
       .help =
           "Guesses each arm's odds at random, in keeping with what it has seen, and pulls the arm "
           "with the highest guess.",
       .look = kWine},
      10e-9);
}

}  // namespace lslab
