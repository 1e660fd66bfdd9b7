// Bernoulli arms: each pull wins with the odds of its arm. Each lane has a run.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/language.h"
#include "core/random.h"
#include "core/setting.h"

namespace lslab {

constexpr int kMostArms = 1000;
// Odds are whole millionths, so that regret adds up exactly.
constexpr double kOddsUnit = 1e6;

std::optional<std::string> spell_arms(std::string_view text);

inline constexpr std::array<std::string_view, 3> kArmsExamples{"0.4,0.6", "random:2", "random:10"};

inline constexpr Notation kArmsNotation{
    .allowed = N_("2 to 1,000 odds from 0 to 1 with commas between them, such as 0.4,0.6, or "
                  "random:N with N from 2 to 1,000"),
    .examples = kArmsExamples,
    .spell = spell_arms};

inline constexpr Setting kArms{
    .key = "arms",
    .label = N_("Arms' odds"),
    .initial = "0.4,0.6",
    .notation = &kArmsNotation,
    .help = N_("Each arm's odds of a win, kept to six decimals. With random:N, each run draws the "
               "odds of N arms, evenly from 0 to 1.")};

inline constexpr Setting kChangeEvery{
    .key = "change_every",
    .label = N_("Change every"),
    .initial = 0.0,
    .range = Range{.min = 0, .max = 10'000'000, .whole = true},
    .slider = Slider{.min = 0, .max = 1000},
    .help = N_("The odds change after every so many pulls, and 0 is never. Random odds are drawn "
               "anew. Given odds are shuffled so that each arm gets another's.")};

// What `arms` says.
struct Arms {
  static std::optional<Arms> parse(std::string_view text);
  static Arms of(const Values& values);
  static Arms with_odds(std::vector<double> odds);
  [[nodiscard]] std::string text() const;

  int count = 0;
  std::vector<double> odds;  // empty if each run draws its own
};

struct Payout {
  Mask won;
  Ints regret;  // in millionths: the best odds less those of the arm pulled
};

class Bandit {
 public:
  explicit Bandit(const Values& values);

  // All lanes start together.
  void start_runs(std::span<Random, kLanes> randoms);

  // One draw serves whichever arm is pulled, so all agents have the same luck at the same pull.
  Payout pull(Ints arm) {
    const Floats odds = by_lane([&](int lane) -> float { return odds_[arm[lane]][lane]; });
    return {luck_.uniform() * static_cast<float>(kOddsUnit) < odds, truncated(best_ - odds)};
  }

  // Call after each pull. Returns whether the odds have changed.
  bool move_on() {
    if (change_every_ == 0 || --until_change_ > 0) return false;
    change_odds();
    return true;
  }

  [[nodiscard]] int arm_count() const { return arms_.count; }
  // Midway between the two best odds.
  [[nodiscard]] Floats midpoint() const;
  // Of the first lane.
  [[nodiscard]] std::vector<double> odds() const;
  void set_odds(int arm, double odds);

 private:
  void change_odds();
  void rank_odds();

  Arms arms_;
  int change_every_;
  int until_change_ = 0;
  std::vector<Floats> odds_;
  Floats best_{};
  Floats second_{};
  LaneRandom luck_;
  LaneRandom changes_;
};

}  // namespace lslab
