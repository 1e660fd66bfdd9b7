// The five classes' features for one move: retrieval, construction and selection (section 2).
// It sees views and rewards, and knows nothing of what any attribute means.
#pragma once

#include <cstdint>
#include <vector>

#include "labs/grid/engine/features.h"

namespace lslab {

struct InductionRules {
  enum class Confidence : std::uint8_t { kFrequency, kConditional, kLs };

  bool compares_next_views = true;
  bool always_builds = true;
  Confidence confidence = Confidence::kFrequency;
  float kept_on_miss = 1;  // of a feature's credit
  double trust = 0;        // the least confidence, where that runs from 0 to 1
};

class Hierarchy {
 public:
  explicit Hierarchy(InductionRules rules) : rules_(rules) {}

  // The first that matches: from the highest reward down, and the more specific first. If none
  // does, no reward is expected.
  [[nodiscard]] const Feature* retrieve(View view) const;

  // Returns how many features it built.
  int learn(const Case& lived, int step);

  // In the order of retrieval.
  [[nodiscard]] const std::vector<Feature>& features() const { return features_; }
  // By the last `learn`.
  [[nodiscard]] const std::vector<Feature>& dropped() const { return dropped_; }

 private:
  [[nodiscard]] View differences(const Feature* fired, const Case& lived) const;
  int construct(const Case& lived, View differing, int step);
  void count(const Case& lived, int step);
  void select();
  [[nodiscard]] bool is_excused(const Feature& feature, const Case& lived) const;
  [[nodiscard]] bool is_trusted(const Feature& feature) const;

  InductionRules rules_;
  std::vector<Feature> features_;
  std::vector<Feature> dropped_;
};

}  // namespace lslab
