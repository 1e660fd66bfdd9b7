// H and L, the most and the least tried arm, against which LS and LSRL judge every arm (eq. 17).
#pragma once

#include <limits>

#include "core/language.h"
#include "labs/bandit/engine/player.h"

namespace lslab {

class GroundArms {
 public:
  static std::string note(const std::string& terms) {
    return tr("H is the most tried arm and L the least. {}", terms);
  }

  struct Pair {
    ArmCounts most;
    ArmCounts least;
  };

  // The bias terms do not care which of two arms is which.
  static Pair find(TwoArms /*arms*/, PlayerState& state) {
    return {state.counts[0], state.counts[1]};
  }

  Pair find(int arms, PlayerState& state) {
    const Counts& counts = state.counts;
    const Floats never = splat(std::numeric_limits<float>::lowest());
    most_ = pick_highest(arms, [&](int k) { return counts[k].pulls(); }, state.random.uniform());
    least_ = pick_highest(
        arms, [&](int k) { return most_ == k ? never : -counts[k].pulls(); },
        state.random.uniform());
    const auto counts_of = [&](Ints arm) {
      return ArmCounts{of_arm(arm, [&](int k) { return counts[k].wins; }),
                       of_arm(arm, [&](int k) { return counts[k].losses; })};
    };
    return {counts_of(most_), counts_of(least_)};
  }

  // Notes H and L in `reasons`, and returns them.
  std::pair<ArmReasons, ArmReasons> explain(BanditReasons& reasons) const {
    const auto& arms = reasons.arms;
    const int most_of_two = arms[1].pulls() > arms[0].pulls() ? 1 : 0;
    reasons.ground = arms.size() == 2 ? std::vector{most_of_two, 1 - most_of_two}
                                      : std::vector{most_[0], least_[0]};
    return {arms[reasons.ground[0]], arms[reasons.ground[1]]};
  }

 private:
  Ints most_{};
  Ints least_{};
};

}  // namespace lslab
