// An experiment as a JSON file: the pairs of its link.
#pragma once

#include <string>
#include <string_view>

#include "experiment/resolve.h"

namespace lslab {

// `own` is the user's own work. Throws an InputError if the file would be too large to open.
std::string experiment_file(std::string_view link, const Pairs& own = {});

// Reads an object of keys, or a saved result, sweep or tuning. Throws an InputError.
Pairs pairs_from_json(std::string_view text);
// For a text that the above has read.
Pairs own_work_from_json(std::string_view text);

}  // namespace lslab
