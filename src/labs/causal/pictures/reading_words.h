#pragma once

#include <span>
#include <string>
#include <vector>

#include "labs/causal/engine/fit.h"

namespace lslab {

// Sentences on what was used, what was left out and which columns were ignored.
std::vector<std::string> describe_reading(const FileReading& reading,
                                          std::span<const StudyFit> fits);

}  // namespace lslab
