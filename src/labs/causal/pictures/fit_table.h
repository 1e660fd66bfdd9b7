#pragma once

#include <span>
#include <string>

#include "labs/causal/engine/fit.h"

namespace lslab {

// "0.829", "undefined", or "0.829 (r < 0)" where the ratings fall as the model's values rise.
std::string r2_text(const ModelFit& fit);
// Why r² is undefined.
std::string why_undefined(const StudyFit& fit, int model);

// One line a study, for a terminal.
std::string fit_table(std::span<const StudyFit> fits);

}  // namespace lslab
