// LS as a bandit agent: eq. 1 on two arms. On more it is our extension, by H and L as in eq. 17.
#include "core/language.h"
#include "labs/bandit/engine/ground.h"
#include "models/ls_working.h"

namespace lslab {
namespace {

struct Ls {
  explicit Ls(const Values& /*values*/) {}

  Ints choose(auto arms, PlayerState& state) {
    const auto [most, least] = ground.find(arms, state);
    const Biases bias = biases(most.wins, most.losses, least.wins, least.losses);
    for (int k = 0; k < arms; ++k) {
      state.values[k] = ls(state.counts[k].wins, state.counts[k].losses, bias);
    }
    return state.highest_value(arms);
  }

  void explain(const PlayerState& /*state*/, BanditReasons& reasons) const {
    const auto [most, least] = ground.explain(reasons);
    const Biases bias = biases(most.wins, most.losses, least.wins, least.losses);
    const ArmReasons& arm = reasons.arms[reasons.chosen];
    reasons.value_name = "LS";
    reasons.reference = kLsReference;
    reasons.formula = {
        .symbols = {"w + h(l_{H}, l_{L})", "w + l + h(l_{H}, l_{L}) + h(w_{H}, w_{L})"},
        .source = N_("(eq. 1)"),
        .numbers = ls_numbers(arm.wins, arm.losses, bias),
        .note = GroundArms::note(bias_note(most.losses, least.losses, most.wins, least.wins))};
  }

  GroundArms ground;
};

BanditKind ls_player() {
  return Player<Ls>::kind(
      {.name = "ls",
       .title = "LS",
       .help = N_(
           "Pulls the arm with the highest LS value (eq. 1). That draws a little-tried arm towards "
           "0.5, so it searches while all arms pay less, and settles on one that pays more."),
       .look = kVermilion,
       .as_formula = [](const Values&) -> std::string { return ""; }},
      2e-9);
}

const Registration kLsPlayer(ls_player);

}  // namespace
}  // namespace lslab
