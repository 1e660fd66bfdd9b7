// Wins and losses by arm: all that a bandit agent knows.
#pragma once

#include <algorithm>
#include <vector>

#include "core/language.h"
#include "core/setting.h"
#include "labs/bandit/engine/arm_choice.h"

namespace lslab {

inline constexpr Setting kForgetting{
    .key = "forgetting",
    .label = N_("Forgetting"),
    .initial = 0.0,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0, .max = 0.1},
    .candidates = "0,0.001,0.003,0.01,0.03,0.1,0.3",
    .help = N_("Before each pull is counted, all counts lose this share, so that 0.01 remembers "
               "about the last 100 pulls. It lets an agent follow odds that change.")};

struct ArmCounts {
  Floats wins{};
  Floats losses{};

  [[nodiscard]] Floats pulls() const { return wins + losses; }
  [[nodiscard]] Floats rate() const { return wins / pulls(); }
};

class Counts {
 public:
  Counts(const Values& values, int arms)
      : arms_(arms), kept_(std::max(static_cast<float>(1 - values.number(kForgetting)), kFaint)) {}

  void clear() {
    std::ranges::fill(arms_, ArmCounts{});
    total_ = 0;
  }

  // Calls `changed(k)` for each arm whose counts may be new.
  template <class Count, class Changed>
  void add(Count arms, Ints arm, Mask won, Changed changed) {
    const Floats win = where(won, splat(1));
    const auto count = [&](int k, Mask pulled) {
      arms_[k].wins += where(pulled, win);
      arms_[k].losses += where(pulled, 1 - win);
      changed(k);
    };
    total_ = total_ * kept_ + 1;
    if (fades()) {
      for (int k = 0; k < arms; ++k) fade(arms_[k]);
    }
    if (fades() || arms <= kLanes) {
      for (int k = 0; k < arms; ++k) count(k, arm == k);
    } else {
      for (int lane = 0; lane < kLanes; ++lane) count(arm[lane], lane_numbers() == lane);
    }
  }

  const ArmCounts& operator[](int arm) const { return arms_[arm]; }
  [[nodiscard]] int size() const { return static_cast<int>(arms_.size()); }
  [[nodiscard]] bool fades() const { return kept_ < 1; }
  // The pulls that are remembered, over all arms.
  [[nodiscard]] float total() const { return total_; }

 private:
  static constexpr float kFaint = 1e-6F;

  // Fading stops short of zero, so that an arm keeps its rate, and clear of slow subnormal numbers.
  void fade(ArmCounts& arm) const {
    const Floats kept = arm.pulls() > kFaint ? splat(kept_) : splat(1);
    arm.wins = where(arm.wins > kFaint * kFaint * kFaint, arm.wins * kept);
    arm.losses = where(arm.losses > kFaint * kFaint * kFaint, arm.losses * kept);
  }

  std::vector<ArmCounts> arms_;
  float kept_;
  float total_ = 0;
};

}  // namespace lslab
