#pragma once

#include <string_view>

#include "ui/ui.h"

namespace lslab {

// `name` is a KeyboardEvent's `key`. Returns whether the lab uses it.
bool handle_key(Ui& ui, std::string_view name, bool down);

}  // namespace lslab
