// The time τ that eq. 17 divides by, and the two actions that it singles out.
#pragma once

#include <array>
#include <string_view>

#include "core/language.h"
#include "core/random.h"
#include "core/setting.h"
#include "labs/episodic/engine/policies.h"

namespace lslab {

inline constexpr std::array<std::string_view, 2> kTauReadings{N_("horizon"), N_("count")};

inline constexpr Setting kTau{
    .key = "tau",
    .label = N_("Meaning of τ"),
    .symbol = "τ",
    .initial = "horizon",
    .words = kTauReadings,
    .origin = Origin::kOurs,
    .help = N_("The paper calls τ how often an action was taken, yet calls Q/τ reward per unit "
               "time, and gives no update rule. horizon learns the steps still to go, so that Q/τ "
               "is reward per step; we chose it partly because it gives the paper's result. count "
               "counts visits, and does not learn.")};

constexpr int kTauChannel = 1;

// H and L: the actions with the greatest and the least τ.
class GroundActions {
 public:
  void start_run(int lane, Random& random) { ties_.seed(lane, random); }

  // H and L are distinct, and ties fall at random.
  void find(const PerAction<Floats>& tau) {
    const Floats tie = ties_.uniform();
    const auto lowest = greedy(by_action(tau.size(), [&](int a) { return -tau[a]; }));
    most = sample(greedy(tau), tie);
    if (tau.has_fourth()) {
      const auto others = by_action(tau.size(), [&](int a) { return where(most != a, lowest[a]); });
      least = sample(others, ties_.uniform());
      return;
    }
    // Among three, one draw serves both: only when all tie is there a second choice to make, and
    // then either of the two actions after H will do.
    least = sample(lowest, tie);
    least = least != most ? least : (most + 1) & (most != 2);
  }

  Ints most{};
  Ints least{};

 private:
  LaneRandom ties_;
};

}  // namespace lslab
