// Runs as CSV with a row for each pull or episode. Each run of each agent is one `subject`, so that
// `fit` reads them as it does people.
#pragma once

#include <functional>
#include <string_view>

#include "experiment/experiment.h"

namespace lslab {

// In pieces, and in order. Throws an InputError if the lab has no such rows.
void write_trials(const Experiment& experiment, int threads,
                  const std::function<void(std::string_view)>& write);

}  // namespace lslab
