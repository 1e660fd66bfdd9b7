#pragma once

#include <string>

#include "experiment/experiment.h"

namespace lslab {

// "#v=1&...", with only what differs from the defaults and the preset.
std::string to_link(const Experiment& experiment);

}  // namespace lslab
