#pragma once

#include <string>

#include "experiment/experiment.h"

namespace lslab {

// The paper's Table 1, for a terminal: each agent's features at the end of the experiment's first
// run. Throws an InputError for another lab.
std::string feature_list(const Experiment& experiment);

}  // namespace lslab
