#include "labs/grid/engine/hierarchy.h"

#include <algorithm>

#include "models/ls.h"

namespace lslab {
namespace {

// A feature is spare once it has been of no use for this many cases of its class, and so many more
// for each time that it has been.
constexpr int kPatience = 5;
constexpr int kPatiencePerUse = 4;
constexpr int kProven = 50;  // right so often

int rank(const Feature& feature) {
  return 2 * feature.outcome + (feature.pattern.is_single() ? 1 : 0);
}

}  // namespace

const Feature* Hierarchy::retrieve(View view) const {
  for (const Feature& feature : features_) {
    if (feature.pattern.matches(view)) return &feature;
  }
  return nullptr;
}

// With no feature there is no case to compare with, so every attribute counts as different. So it
// does where the two cases do not differ, or nothing could ever mend the mistake.
View Hierarchy::differences(const Feature* fired, const Case& lived) const {
  constexpr View kAll = 0xffff;
  if (fired == nullptr) return kAll;
  const int differing = rules_.compares_next_views ? fired->origin.next ^ lived.next
                                                   : fired->origin.view ^ lived.view;
  return differing != 0 ? static_cast<View>(differing) : kAll;
}

// Each differing attribute alone, and joined with each other attribute, with the values just seen.
int Hierarchy::construct(const Case& lived, View differing, int step) {
  const std::size_t before = features_.size();
  std::vector<View> known;
  for (const Feature& feature : features_) {
    if (feature.outcome == lived.outcome && feature.pattern.matches(lived.view))
      known.push_back(feature.pattern.mask);
  }
  // Then a feature of a higher class took the case, and no new one could have come before it.
  if (!rules_.always_builds && !known.empty()) return 0;
  for (int first = 0; first < kSenses; ++first) {
    for (int second = first; second < kSenses; ++second) {
      const View mask = attribute_mask(first) | attribute_mask(second);
      if ((mask & differing) == 0 || std::ranges::count(known, mask) > 0) continue;
      features_.push_back({Pattern::of(lived.view, mask), lived.outcome, lived.move, lived, step});
    }
  }
  std::ranges::stable_sort(features_, {}, rank);
  return static_cast<int>(features_.size() - before);
}

// A feature is not wrong about a case that a higher class takes first: by an exception to that very
// feature, or by a proven one for a reward. One for no reward does not count, or it would shield
// every bad guess below it.
bool Hierarchy::is_excused(const Feature& feature, const Case& lived) const {
  const auto takes_it = [&](const Feature& other) {
    const bool proven = other.hits >= kProven && other.outcome != kNothing;
    return other.outcome == lived.outcome && other.pattern.matches(lived.view) &&
           (proven || other.pattern.refines(feature.pattern));
  };
  return lived.outcome < feature.outcome && std::ranges::any_of(features_, takes_it);
}

void Hierarchy::count(const Case& lived, int step) {
  Feature* leader = nullptr;
  for (Feature& feature : features_) {
    if (feature.born == step) continue;
    const bool matches = feature.pattern.matches(lived.view);
    if (feature.outcome == lived.outcome) {
      ++feature.idle;
      ++(matches ? feature.hits : feature.passed_hits);
      if (!matches) continue;
      feature.credit += 1;
      feature.origin = lived;
      if (leader == nullptr || feature.hits >= leader->hits) leader = &feature;
    } else if (!matches) {
      ++feature.passed_others;
    } else if (!is_excused(feature, lived)) {
      ++feature.misses;
      feature.credit *= rules_.kept_on_miss;
    }
  }
  if (leader == nullptr) return;
  ++leader->uses;
  leader->idle = 0;
}

bool Hierarchy::is_trusted(const Feature& feature) const {
  const double hits = feature.hits;
  switch (rules_.confidence) {
    case InductionRules::Confidence::kLs:
      return ls(hits, feature.misses, feature.passed_hits, feature.passed_others) >= rules_.trust;
    case InductionRules::Confidence::kConditional:
      return hits / (hits + feature.misses) >= rules_.trust;
    case InductionRules::Confidence::kFrequency:
      break;
  }
  return feature.credit >= 1 && feature.hits >= feature.misses;
}

// By reward: it must go on being right. By frequency: it must add something to its class.
void Hierarchy::select() {
  dropped_.clear();
  const auto fails = [&](const Feature& feature) {
    return !is_trusted(feature) || feature.idle > kPatience + kPatiencePerUse * feature.uses;
  };
  std::ranges::copy_if(features_, std::back_inserter(dropped_), fails);
  if (!dropped_.empty()) std::erase_if(features_, fails);
}

int Hierarchy::learn(const Case& lived, int step) {
  const Feature* const fired = retrieve(lived.view);
  const bool right = (fired != nullptr ? fired->outcome : kNothing) == lived.outcome;
  const int built = right ? 0 : construct(lived, differences(fired, lived), step);
  count(lived, step);
  select();
  return built;
}

}  // namespace lslab
