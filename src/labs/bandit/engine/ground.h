// H and L, the most and the least tried arm, against which LS and LSRL judge every arm (eq. 17).
#pragma once

#include <algorithm>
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

  // For a formula that may care. Of two arms with as many pulls, H is the one that had them first.
  // That takes no draw, so a copy of an agent has its luck.
  Pair find_in_order(int arms, PlayerState& state, Ints /*last*/) { return find(arms, state); }

  Pair find_in_order(TwoArms /*arms*/, PlayerState& state, Ints last) {
    const ArmCounts first = state.counts[0];
    const ArmCounts second = state.counts[1];
    const Mask swapped =
        first.pulls() == second.pulls() ? last == 0 : first.pulls() < second.pulls();
    most_ = -swapped;
    least_ = 1 - most_;
    return {{swapped ? second.wins : first.wins, swapped ? second.losses : first.losses},
            {swapped ? first.wins : second.wins, swapped ? first.losses : second.losses}};
  }

  // Notes H and L in `reasons`, and returns them.
  std::pair<ArmReasons, ArmReasons> explain(BanditReasons& reasons) const {
    const auto& arms = reasons.arms;
    reasons.ground = {most_[0], least_[0]};
    if (most_[0] == least_[0]) {  // they have not been told apart
      const auto most = std::ranges::max_element(arms, {}, &ArmReasons::pulls);
      const auto least =
          std::ranges::min_element(arms.rbegin(), arms.rend(), {}, &ArmReasons::pulls);
      reasons.ground = {static_cast<int>(most - arms.begin()),
                        static_cast<int>(arms.rend() - least) - 1};
    }
    return {arms[reasons.ground[0]], arms[reasons.ground[1]]};
  }

 private:
  Ints most_{};
  Ints least_{};
};

}  // namespace lslab
