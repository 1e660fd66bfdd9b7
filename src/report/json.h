// Results and experiments as JSON.
#pragma once

#include <string>
#include <string_view>

#include "experiment/batch.h"
#include "experiment/resolve.h"

namespace lslab {

constexpr std::size_t kLargestFile = 10'000'000;

// For a finished batch.
std::string result_json(const Batch& batch);

// Reads an object of keys, or a result, whose "experiment" is one. Throws an InputError.
Pairs pairs_from_json(std::string_view text);

}  // namespace lslab
