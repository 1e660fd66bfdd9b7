// Every model, fitted to one person by maximum likelihood.
#pragma once

#include "labs/bandit/choices/engine/simulation.h"

namespace lslab::choices {

// These pass between workers as bytes.
struct ModelFit {
  double log_likelihood = 0;
  double bic = 0;
  double aic = 0;
  double held_out = 0;  // the log likelihood of each half of the trials, as fitted to the other
  Parameters parameters{};
};

struct PersonFit {
  std::array<ModelFit, kMostModels> models;
  double bic_without_learning = 0;  // of guessing, or of stickiness alone if that is lower
};

PersonFit fit_person(const Person& person, const Method& method, bool with_held_out);

// The person, and each fitted model on the same task.
struct Conducts {
  Conduct observed;
  std::array<Conduct, kMostModels> played;
};

Conducts conducts_of(const Person& person, const Design& design, const Method& method,
                     const PersonFit& fit, Random random);

}  // namespace lslab::choices
