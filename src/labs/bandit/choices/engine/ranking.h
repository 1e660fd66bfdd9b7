// How the models compare across people, and whether the data can tell which fits best.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "labs/bandit/choices/engine/person_fit.h"

namespace lslab::choices {

// Person for person: the first model's figure less the second's.
struct Difference {
  Estimate bic;
  Estimate aic;
  Estimate held_out;
};

Difference difference_between(std::span<const PersonFit> people, int first, int second);

struct Rank {
  // Means over people.
  double log_likelihood = 0;
  double bic = 0;
  double held_out = 0;
  Difference from_leader;
  int best_for = 0;       // people
  bool contends = false;  // it is the leader, or the data cannot tell it from the leader
};

struct Ranking {
  Ranking(std::span<const PersonFit> people, int models);

  [[nodiscard]] std::optional<int> winner() const;
  [[nodiscard]] std::vector<int> by_bic() const;

  std::vector<Rank> ranks;
  int leader = 0;  // by mean BIC
  bool learns =
      false;  // whether it surely beats a chooser who learns nothing; if not, none contends
};

int best_model(const PersonFit& person, int models);

}  // namespace lslab::choices
