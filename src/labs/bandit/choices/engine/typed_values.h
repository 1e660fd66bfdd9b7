// The arms' values by a formula that the user has typed.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "formula/evaluator.h"
#include "labs/bandit/choices/engine/choice_models.h"

namespace lslab::choices {

class TypedValues {
 public:
  struct Counts {
    const double* wins;
    const double* losses;
    std::pair<int, int> ground;  // the most and the least tried arm
    int last;
  };

  TypedValues(const TypedRule& rule, const Parameters& parameters, double reference, int arms);

  void start() { kept_.assign(arms_, start_); }
  void score(const Counts& counts, double* values);
  // Of the last arm, once its reward has been counted.
  void update(const Counts& counts, double reward);

 private:
  // Tells it of `choices` arms from `first` on, and returns their values.
  std::span<const Doubles> run(Evaluator<Doubles>& evaluator, const Counts& counts, int first,
                               int choices);
  [[nodiscard]] double or_reference(Doubles value) const;

  int arms_;
  double reference_;
  double start_;
  Evaluator<Doubles> scorer_;
  std::optional<Evaluator<Doubles>> updater_;
  std::vector<double> kept_;  // v
};

}  // namespace lslab::choices
