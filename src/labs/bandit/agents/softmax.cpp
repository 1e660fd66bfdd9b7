// Softmax (Boltzmann) choice over the observed rates.
#include <fmt/format.h>

#include "core/language.h"
#include "core/text.h"
#include "core/vector_math.h"
#include "labs/bandit/engine/exploration.h"
#include "labs/bandit/engine/player.h"

namespace lslab {
namespace {

struct Softmax {
  explicit Softmax(const Values& values) : temperature(values.number(kArmTemperature)) {}

  Ints choose(auto arms, PlayerState& state) const {
    for (int k = 0; k < arms; ++k) state.values[k] = state.counts[k].rate();
    return pick_by_softmax(arms, state.values, inverse_temperature, state.random.uniform());
  }

  void explain(const PlayerState& /*state*/, BanditReasons& reasons) const {
    double total = 0;
    for (const ArmReasons& arm : reasons.arms) total += arm.value;
    for (ArmReasons& arm : reasons.arms) arm.value /= total;
    const std::string rate = with_decimals(reasons.arms[reasons.chosen].rate(), 3);
    reasons.value_name = N_("Chance");

    reasons.formula = {.symbols = {N_("exp(rate / T)"), N_("the same, summed over the arms")},
                       .numbers = {fmt::format("exp({} / {})", rate, temperature), N_("the sum")}};
  }

  double temperature;
  float inverse_temperature = static_cast<float>(1 / temperature);
};

BanditKind softmax_player() {
  return Player<Softmax>::kind(
      {.name = "softmax",
       .title = N_("Softmax"),
       .help = N_("Pulls each arm with a chance in proportion to exp(rate/T)."),
       .look = kOrange,
       .settings = {&kArmTemperature},
       .as_formula = [](const Values&) -> std::string { return "value=w/n&choose=softmax"; }},
      3e-9);
}

const Registration kSoftmaxPlayer(softmax_player);

}  // namespace
}  // namespace lslab
