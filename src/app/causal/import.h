#pragma once

#include <string_view>

#include "app/app.h"

namespace lslab {

// Takes ratings, or a block of two by two counts, and shows them in the causal lab. Throws an
// InputError and changes nothing. Returns whether they were ratings, which no link holds.
bool import_data(App& app, std::string_view bytes);

}  // namespace lslab
