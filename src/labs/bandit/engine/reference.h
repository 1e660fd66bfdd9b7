// The rate of wins that a bandit agent takes to be good enough.
#pragma once

#include <array>
#include <cstdint>

#include "core/language.h"
#include "core/vector_math.h"
#include "labs/bandit/engine/bandit_agent.h"
#include "labs/bandit/engine/counts.h"

namespace lslab {

inline constexpr std::array<std::string_view, 3> kBanditReferences{N_("oracle"), N_("adaptive"),
                                                                   N_("hunger")};

inline constexpr Setting kBanditReference{
    .key = "reference",
    .label = N_("Reference R"),
    .symbol = "R",
    .initial = 0.5,
    .words = kBanditReferences,
    .range = Range{.min = -2, .max = 2},
    .slider = Slider{.min = 0, .max = 1},
    .candidates = "0.2,0.3,0.4,0.5,0.6,0.7,0.8",
    .origin = Origin::kPaper,
    .privileged = "oracle",
    .help =
        N_("The rate of wins that is good enough. oracle is privileged: it is told the midpoint of "
           "the two best true odds. adaptive is ours: the most that another arm might still pay, "
           "judged from the agent's own pulls. hunger rises as a battery runs low.")};

inline bool is_hungry(const Values& values) { return values.is(kBanditReference, "hunger"); }

inline constexpr Setting kDrain{
    .key = "drain",
    .label = N_("Battery drain"),
    .initial = 0.5,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0, .max = 1},
    .applies = is_hungry,
    .help = N_("With reference=hunger: what each pull takes from the battery, where a win puts in "
               "1. It is the rate of wins that the agent needs to get by.")};

inline constexpr Setting kCapacity{
    .key = "capacity",
    .label = N_("Battery size"),
    .initial = 20.0,
    .range = Range{.min = 1, .max = 10'000},
    .slider = Slider{.min = 2, .max = 200, .logarithmic = true},
    .applies = is_hungry,
    .help = N_("With reference=hunger: how many wins the battery holds. It starts half full, and R "
               "is the share that is empty.")};

class BanditReference {
 public:
  explicit BanditReference(const Values& values)
      : drain_(static_cast<float>(values.number(kDrain))),
        per_win_(static_cast<float>(1 / values.number(kCapacity))) {
    if (values.is(kBanditReference, "oracle")) {
      rule_ = Rule::kOracle;
    } else if (values.is(kBanditReference, "adaptive")) {
      rule_ = Rule::kAdaptive;
    } else if (is_hungry(values)) {
      rule_ = Rule::kHunger;
    } else {
      fix(values.number(kBanditReference));
    }
  }

  void start() {
    if (rule_ != Rule::kFixed) level_ = splat(0.5F);
  }

  void fix(double level) {
    rule_ = Rule::kFixed;
    level_ = uniformly(level);
  }

  void hear_oracle(Floats midpoint) {
    if (rule_ == Rule::kOracle) level_ = midpoint;
  }

  // Section 2.3 of the paper names hunger and a battery, and gives no formula.
  void feed(Mask won) {
    if (rule_ != Rule::kHunger) return;
    level_ = clamped(level_ + (drain_ - where(won, splat(1))) * per_win_, splat(0), splat(1));
  }

  template <class Count>
  Floats level(Count arms, const Counts& counts) {
    if (rule_ == Rule::kAdaptive) level_ = best_hope_of_a_rival(arms, counts);
    return level_;
  }

  void explain(BanditReasons& reasons) const {
    constexpr std::array<std::string_view, 4> kRules{
        "", N_("R is privileged: midway between the two best true odds."),
        N_("R is learned: the most that a rival of the best arm may still pay."),
        N_("R is the share of the battery that is empty.")};
    reasons.reference = level_[0];
    reasons.reference_rule = kRules.at(static_cast<std::size_t>(rule_));
    if (rule_ == Rule::kHunger) reasons.battery = 1 - level_[0];
  }

 private:
  enum class Rule : std::uint8_t { kFixed, kOracle, kAdaptive, kHunger };

  // The upper end of Wilson's interval for an arm's odds. Its z squared, ln(2t / (K n)), grows
  // while the arm is neglected, and is 0 once it has twice its even share of the t pulls.
  static Floats hope(const ArmCounts& arm, float twice_even_share) {
    const Floats z2 = larger(splat(0), logarithm(twice_even_share / arm.pulls()));
    const Floats margin = square_root(z2 * (arm.rate() * arm.losses + z2 * 0.25F));
    return (arm.wins + z2 * 0.5F + margin) / (arm.pulls() + z2);
  }

  // The arm with the best rate is good enough if no other can still hope for more.
  template <class Count>
  static Floats best_hope_of_a_rival(Count arms, const Counts& counts) {
    const float twice_even_share = 2 * counts.total() / static_cast<float>(arms);
    Floats best_rate = splat(-1);
    Floats leaders_hope{};
    Floats rivals_hope{};
    for (int k = 0; k < arms; ++k) {
      const Floats rate = counts[k].rate();
      const Floats its_hope = hope(counts[k], twice_even_share);
      // Of equal rates the surer leads, so that the arms' order does not matter.
      const Mask leads = (rate > best_rate) | ((rate == best_rate) & (its_hope < leaders_hope));
      rivals_hope = larger(rivals_hope, leads ? leaders_hope : its_hope);
      leaders_hope = leads ? its_hope : leaders_hope;
      best_rate = larger(best_rate, rate);
    }
    return rivals_hope;
  }

  Rule rule_ = Rule::kFixed;
  Floats level_{};
  float drain_;
  float per_win_;
};

}  // namespace lslab
