// Thompson sampling, from Beta(1, 1) priors.

#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/engine/beta.h"
#include "labs/bandit/engine/player.h"

namespace lslab {
namespace {

struct Thompson {
  explicit Thompson(const Values& /*values*/) {}

  static Ints choose(auto arms, PlayerState& state) {
    LaneRandom random = state.random;  // a local copy can stay in registers
    for (int k = 0; k < arms; ++k) {
      state.values[k] = draw_beta(state.counts[k].wins + 1, state.counts[k].losses + 1, random);
    }
    state.random = random;
    return state.highest_value(arms);
  }

  static void explain(const PlayerState& /*state*/, BanditReasons& reasons) {
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.value_name = N_("Guess");
    reasons.formula = {.symbols = {N_("a draw from Beta(w + 1, l + 1)")},
                       .numbers = {tr("a draw from Beta({}, {})", as_count(arm.wins + 1),
                                      as_count(arm.losses + 1))}};
  }
};

BanditKind thompson_player() {
  return Player<Thompson>::kind(
      {.name = "thompson",
       .title = N_("Thompson"),
       .help = N_("Guesses each arm's odds at random, in keeping with what it has seen, and pulls "
                  "the arm with the highest guess."),
       .look = kWine},
      10e-9);
}

const Registration kThompsonPlayer(thompson_player);

}  // namespace
}  // namespace lslab
