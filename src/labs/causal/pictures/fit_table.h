#pragma once

#include <span>
#include <string>

#include "labs/causal/engine/fit.h"

namespace lslab {

// "0.829", "undefined", "0.829 (r < 0)" where the ratings fall as the model's values rise, or
// "0.829 (14 of 15)" where it has no value for some tables.
std::string r2_text(const StudyFit& fit, int model);
// Why r² is undefined, or is of some tables only.
std::string why_undefined(const StudyFit& fit, int model);
// A sentence on which model fits best, or why none is named.
std::string verdict_on(const StudyFit& fit);

// One line a study and then their verdicts, for a terminal.
std::string fit_table(std::span<const StudyFit> fits);

}  // namespace lslab
