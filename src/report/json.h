// Results as JSON.
#pragma once

#include <string>

#include "experiment/batch.h"
#include "experiment/tuning.h"

namespace lslab {

// For a finished batch.
std::string result_json(const Batch& batch);

// The result of the tuned experiment, with what was tried.
std::string tuning_json(const Sweep& tuning, const SweepStandings& tried, const Batch& report);

}  // namespace lslab
