// Results and experiments as JSON.
#pragma once

#include <string>
#include <string_view>

#include "experiment/batch.h"
#include "experiment/causal/fit.h"
#include "experiment/tuning.h"

namespace lslab {

// For a finished batch.
std::string result_json(const Batch& batch);

// The result of the tuned experiment, with what was tried.
std::string tuning_json(const Sweep& tuning, const SweepStandings& tried, const Batch& report);

std::string fit_json(std::span<const StudyFit> fits);

// Reads an object of keys, or a result, whose "experiment" is one. Throws an InputError.
Pairs pairs_from_json(std::string_view text);

}  // namespace lslab
