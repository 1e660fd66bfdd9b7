#include "labs/bandit/engine/bandit.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "core/text.h"
#include "core/vector_math.h"

namespace lslab {
namespace {

constexpr std::string_view kRandom = "random:";

float in_millionths(double odds) { return static_cast<float>(std::round(odds * kOddsUnit)); }

}  // namespace

std::optional<std::string> spell_arms(std::string_view text) {
  const auto arms = Arms::parse(text);
  return arms ? std::optional(arms->text()) : std::nullopt;
}

std::optional<Arms> Arms::parse(std::string_view text) {
  if (text.starts_with(kRandom)) {
    const auto count = Range{2, kMostArms, true}.parse(trimmed(text.substr(kRandom.size())));
    return count ? std::optional(Arms{.count = static_cast<int>(*count)}) : std::nullopt;
  }
  const auto odds = Range{0, 1}.parse_list(text);
  if (!odds || odds->size() < 2 || odds->size() > kMostArms) return std::nullopt;
  return with_odds(*odds);
}

Arms Arms::of(const Values& values) { return parse(values.text(kArms)).value(); }

Arms Arms::with_odds(std::vector<double> odds) {
  return {static_cast<int>(odds.size()), std::move(odds)};
}

std::string Arms::text() const {
  if (odds.empty()) return fmt::format("{}{}", kRandom, count);
  std::string text;
  for (const double x : odds) {
    text += fmt::format("{}{}", text.empty() ? "" : ",", in_millionths(x) / kOddsUnit);
  }
  return text;
}

Bandit::Bandit(const Values& values)
    : arms_(Arms::of(values)), change_every_(values.whole(kChangeEvery)), odds_(arms_.count) {}

void Bandit::start_runs(std::span<Random, kLanes> randoms) {
  for (int lane = 0; lane < kLanes; ++lane) {
    luck_.seed(lane, randoms[lane]);
    changes_.seed(lane, randoms[lane]);
  }
  if (arms_.odds.empty()) return change_odds();
  for (int arm = 0; arm < arms_.count; ++arm) odds_[arm] = splat(in_millionths(arms_.odds[arm]));
  until_change_ = change_every_;
  rank_odds();
}

void Bandit::change_odds() {
  if (arms_.odds.empty()) {
    for (Floats& odds : odds_) {
      odds = nearest_integer(changes_.uniform() * static_cast<float>(kOddsUnit)).value;
    }
  } else {
    // Sattolo's shuffle, which leaves nothing in its place.
    for (int arm = 1; arm < arms_.count; ++arm) {
      const Ints other = truncated(changes_.uniform() * static_cast<float>(arm));
      for (int lane = 0; lane < kLanes; ++lane) {
        const float theirs = odds_[other[lane]][lane];
        odds_[other[lane]][lane] = odds_[arm][lane];
        odds_[arm][lane] = theirs;
      }
    }
  }
  until_change_ = change_every_;
  rank_odds();
}

void Bandit::rank_odds() {
  best_ = second_ = Floats{};
  for (const Floats odds : odds_) {
    second_ = larger(second_, smaller(best_, odds));
    best_ = larger(best_, odds);
  }
}

Floats Bandit::midpoint() const { return (best_ + second_) / static_cast<float>(2 * kOddsUnit); }

std::vector<double> Bandit::odds() const {
  std::vector<double> odds;
  odds.reserve(odds_.size());
  for (const Floats of_arm : odds_) odds.push_back(of_arm[0] / kOddsUnit);
  return odds;
}

void Bandit::set_odds(int arm, double odds) {
  odds_.at(arm)[0] = in_millionths(odds);
  rank_odds();
}

}  // namespace lslab
