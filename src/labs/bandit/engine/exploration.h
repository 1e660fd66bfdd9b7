// Two ways to choose that are not always the highest value.
#pragma once

#include <span>

#include "core/language.h"
#include "core/random.h"
#include "core/setting.h"
#include "core/vector_math.h"
#include "labs/bandit/engine/arm_choice.h"

namespace lslab {

inline constexpr Setting kArmEpsilon{
    .key = "epsilon",
    .label = N_("Exploration ε"),
    .symbol = "ε",
    .initial = 0.1,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0, .max = 1},
    .candidates = "0.003,0.01,0.02,0.05,0.1,0.2,0.4",
    .help = N_("The chance, at every pull, of taking any arm at random.")};

inline constexpr Setting kArmTemperature{
    .key = "temperature",
    .label = N_("Temperature T"),
    .symbol = "T",
    .initial = 0.1,
    .range = Range{.min = 1e-6, .max = 1e6},
    .slider = Slider{.min = 0.01, .max = 1, .logarithmic = true},
    .candidates = "0.01,0.02,0.05,0.1,0.2,0.5,1",
    .help = N_("Low is nearly greedy, high nearly random.")};

class RandomPulls {
 public:
  explicit RandomPulls(double epsilon) : epsilon_(static_cast<float>(epsilon)) {}

  Ints instead_of(Ints best, int arms, LaneRandom& random) {
    if (epsilon_ == 0) return best;
    at_random_ = random.uniform() < epsilon_;
    const Ints any_arm = truncated(random.uniform() * static_cast<float>(arms));
    return at_random_ ? any_arm : best;
  }

  // On the first lane's last choice.
  [[nodiscard]] const char* note() const {
    return at_random_[0] != 0 ? N_("This pull is one of the random ones.") : "";
  }

 private:
  float epsilon_;
  Mask at_random_{};
};

// Turns `values` into weights. Subtracting the top one changes no ratio, and keeps them from all
// underflowing.
Ints pick_by_softmax(auto arms, std::span<Floats> values, float inverse_temperature, Floats draw) {
  Floats top = values[0];
  for (int k = 1; k < arms; ++k) top = larger(top, values[k]);
  for (int k = 0; k < arms; ++k)
    values[k] = exp_of_negative((values[k] - top) * inverse_temperature);
  return pick_in_proportion(arms, [&](int k) { return values[k]; }, draw);
}

}  // namespace lslab
