// What all bandit agents share: they count, try each arm once, and then follow a rule.
//
// A rule is a class with a constructor from `Values` and these members:
//   Ints choose(auto arms, PlayerState&)                 sets the values and picks an arm
//   void explain(const PlayerState&, BanditReasons&)     adds the formula
// and any of these:
//   void recount(int k, PlayerState&)                    after arm k's counts have changed
//   BanditReference reference                            if it has one
// A rule with a memory of its own has all of these:
//   void start(int arms)
//   void learn(Ints arm, Mask won, PlayerState&)         after the pull has been counted
//   Ints not_finite()
#pragma once

#include <memory>
#include <utility>

#include "labs/bandit/engine/bandit_agent.h"
#include "labs/bandit/engine/counts.h"

namespace lslab {

struct PlayerState {
  Counts counts;
  std::vector<Floats> values;
  LaneRandom random;

  template <class Count>
  Ints highest_value(Count arms) {
    return pick_highest(arms, [all = values.data()](int k) { return all[k]; }, random.uniform());
  }
};

template <class Rule>
class Player final : public BanditAgent {
 public:
  Player(const Values& values, int arms)
      : state_{Counts(values, arms), std::vector<Floats>(arms), {}}, rule_(values), arms_(arms) {}

  static BanditKind kind(AgentInfo info, double seconds_per_arm) {
    info.settings.push_back(&kForgetting);
    const auto create = [](const Values& values, int arms) -> std::unique_ptr<BanditAgent> {
      return std::make_unique<Player>(values, arms);
    };
    return {std::move(info), create, seconds_per_arm};
  }

  void start_runs(std::span<Random, kLanes> randoms) override {
    for (int lane = 0; lane < kLanes; ++lane) state_.random.seed(lane, randoms[lane]);
    state_.counts.clear();
    untried_ = arms_;
    if constexpr (kHasReference) rule_.reference.start();
    if constexpr (kHasMemory) rule_.start(arms_);
  }

  Ints choose() override {
    if (untried_ > 0) {
      const auto is_untried = [&](int k) { return where(state_.counts[k].pulls() == 0, splat(1)); };
      return chosen_ = pick_highest(arms_, is_untried, state_.random.uniform());
    }
    return chosen_ = arms_ == 2 ? rule_.choose(TwoArms{}, state_) : rule_.choose(arms_, state_);
  }

  void learn(Ints arm, Mask won) override {
    previous_ = arm;
    // Lanes try their arms in different orders, but always as many.
    if (untried_ > 0 && state_.counts[arm[0]].pulls()[0] == 0) --untried_;
    const auto changed = [&]([[maybe_unused]] int k) {
      if constexpr (requires { rule_.recount(k, state_); }) rule_.recount(k, state_);
    };
    if (arms_ == 2) {
      state_.counts.add(TwoArms{}, arm, won, changed);
    } else {
      state_.counts.add(arms_, arm, won, changed);
    }
    if constexpr (kHasReference) rule_.reference.feed(won);
    if constexpr (kHasMemory) rule_.learn(arm, won, state_);
  }

  [[nodiscard]] Ints not_finite() const override {
    if constexpr (kHasMemory) return rule_.not_finite();
    return Ints{};
  }

  void hear_oracle([[maybe_unused]] Floats midpoint) override {
    if constexpr (kHasReference) rule_.reference.hear_oracle(midpoint);
  }

  void fix_reference([[maybe_unused]] double reference) override {
    if constexpr (kHasReference) rule_.reference.fix(reference);
  }

  [[nodiscard]] BanditReasons reasons() const override {
    BanditReasons reasons{
        .chosen = chosen_[0], .previous = previous_[0], .counts_fade = state_.counts.fades()};
    for (int k = 0; k < arms_; ++k) {
      reasons.arms.push_back(
          {state_.counts[k].wins[0], state_.counts[k].losses[0], state_.values[k][0]});
    }
    if constexpr (kHasReference) rule_.reference.explain(reasons);
    rule_.explain(state_, reasons);
    if (untried_ > 0) {
      reasons.formula.reset();
      reasons.ground.clear();
      reasons.named = {};
    }
    return reasons;
  }

 private:
  static constexpr bool kHasReference = requires(Rule rule) { rule.reference; };
  static constexpr bool kHasMemory = requires(Rule rule) { rule.start(0); };

  PlayerState state_;
  Rule rule_;
  int arms_;
  int untried_ = 0;
  Ints chosen_{};
  Ints previous_{};
};

}  // namespace lslab
