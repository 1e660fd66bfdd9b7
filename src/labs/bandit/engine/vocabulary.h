// The names in a bandit agent's formulas.
#pragma once

#include <array>

#include "core/language.h"
#include "formula/expression.h"

namespace lslab {

// Their places in `kArmNames`.
struct ArmName {
  enum Place : std::uint8_t {
    kWins,
    kLosses,
    kPulls,
    kKept,
    kLast,
    kRandom,
    kWinsOfMost,
    kLossesOfMost,
    kPullsOfMost,
    kWinsOfLeast,
    kLossesOfLeast,
    kPullsOfLeast,
    kTime,
    kArms,
    kReference,
    kReward
  };
};

inline constexpr auto kArmNames = std::to_array<FormulaName>(
    {{"w", N_("This arm's wins"), true},
     {"l", N_("This arm's losses"), true},
     {"n", N_("This arm's pulls"), true},
     {"v", N_("A number that this arm keeps, which the update changes"), true},
     {"last", N_("1 for the arm just pulled, or else 0"), true},
     {"random", N_("A new draw from 0 to 1 for each arm"), true},
     {"w_H", N_("Wins of the most tried arm")},
     {"l_H", N_("Losses of the most tried arm")},
     {"n_H", N_("Pulls of the most tried arm")},
     {"w_L", N_("Wins of the least tried arm")},
     {"l_L", N_("Losses of the least tried arm")},
     {"n_L", N_("Pulls of the least tried arm")},
     {"t", N_("The pulls so far, of all arms")},
     {"arms", N_("The number of arms")},
     {"R", N_("The reference: the rate that is good enough")},
     {"reward", N_("1 if the pull won, or else 0")}});

inline constexpr Vocabulary kArmVocabulary{std::span(kArmNames).first(ArmName::kReward)};
inline constexpr Vocabulary kUpdateVocabulary{kArmNames};

}  // namespace lslab
