// An experiment as a JSON file: the pairs of its link.
#pragma once

#include <string>
#include <string_view>

#include "experiment/resolve.h"

namespace lslab {

std::string experiment_file(std::string_view link);

// Reads an object of keys, or a saved result, sweep or tuning. Throws an InputError.
Pairs pairs_from_json(std::string_view text);

}  // namespace lslab
