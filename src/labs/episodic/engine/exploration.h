// The settings of the ε-greedy and softmax policies, and ε as it decays.
#pragma once

#include "core/lanes.h"
#include "core/language.h"
#include "core/setting.h"

namespace lslab {

inline constexpr Setting kEpsilon{
    .key = "epsilon",
    .label = N_("Exploration ε"),
    .symbol = "ε",
    .initial = 0.5,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0, .max = 1},
    .origin = Origin::kPaper,
    .help = N_("The chance of a random action at the first step of a run.")};

inline constexpr Setting kEpsilonDecay{
    .key = "epsilon_decay",
    .label = N_("Decay of ε"),
    .symbol = N_("ε decay"),
    .initial = 0.9,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0.8, .max = 1},
    .origin = Origin::kPaper,
    .help =
        N_("ε is multiplied by this at every step, and never reset (eq. 20). At the paper's 0.9 it "
           "is below 0.001 after 60 steps, so the agent is all but greedy. 1 keeps ε constant.")};

inline constexpr Setting kTemperature{
    .key = "temperature",
    .label = N_("Temperature T"),
    .symbol = "T",
    .initial = 1.0,
    .range = Range{.min = 1e-6, .max = 1e6},
    .slider = Slider{.min = 0.01, .max = 10, .logarithmic = true},
    .origin = Origin::kOurs,
    .help = N_("Low is nearly greedy, high nearly random (eq. 21). The paper gives no number.")};

class DecayingEpsilon {
 public:
  explicit DecayingEpsilon(const Values& values)
      : initial_(static_cast<float>(values.number(kEpsilon))),
        loss_(static_cast<float>(1 - values.number(kEpsilonDecay))) {}

  void start_run(int lane) { epsilon_[lane] = initial_; }

  // This step's. It then decays, except at a goal (eq. 20).
  Floats take(Mask goal) {
    const Floats now = epsilon_;
    epsilon_ -= where(~goal, epsilon_ * loss_);
    epsilon_ = where(epsilon_ > kNegligible, epsilon_);
    return now;
  }

 private:
  // Too small for any draw to meet; left to shrink, it would become a slow subnormal number.
  static constexpr float kNegligible = 1e-12F;

  float initial_;
  float loss_;  // 1 - decay, which a float holds well however close the decay is to 1
  Floats epsilon_{};
};

}  // namespace lslab
