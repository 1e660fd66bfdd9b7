// Softmax (Boltzmann) choice over the observed rates.
#include <fmt/format.h>

#include "core/language.h"
#include "core/text.h"
#include "core/vector_math.h"
#include "labs/bandit/engine/player.h"

namespace lslab {
namespace {

constexpr Setting kTemperature{.key = "temperature",
                               .label = N_("Temperature T"),
                               .symbol = "T",
                               .initial = 0.1,
                               .range = Range{.min = 1e-6, .max = 1e6},
                               .slider = Slider{.min = 0.01, .max = 1, .logarithmic = true},
                               .candidates = "0.01,0.02,0.05,0.1,0.2,0.5,1",
                               .help = N_("Low is nearly greedy, high nearly random.")};

struct Softmax {
  explicit Softmax(const Values& values) : temperature(values.number(kTemperature)) {}

  // Subtracting the top rate changes no ratio, and keeps the weights from all underflowing.
  Ints choose(auto arms, PlayerState& state) const {
    Floats top{};
    for (int k = 0; k < arms; ++k) top = larger(top, state.values[k] = state.counts[k].rate());
    for (int k = 0; k < arms; ++k) {
      state.values[k] = exp_of_negative((state.values[k] - top) * inverse_temperature);
    }
    return pick_in_proportion(arms, [&](int k) { return state.values[k]; }, state.random.uniform());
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
       .settings = {&kTemperature}},
      3e-9);
}

const Registration kSoftmaxPlayer(softmax_player);

}  // namespace
}  // namespace lslab
