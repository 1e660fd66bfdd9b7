// The parameters under which one person's choices are likeliest. It draws nothing at random that
// is not the same every time.
#pragma once

#include <array>

#include "labs/bandit/choices/engine/likelihood.h"

namespace lslab::choices {

// For each Part, from that part's trials alone. Without `halves`, only the last is found.
std::array<Parameters, 3> search(Likelihood& likelihood, const ChoiceModel& model, bool halves);

}  // namespace lslab::choices
