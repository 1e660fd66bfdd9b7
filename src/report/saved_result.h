// Reads back what `run` and `sweep` write as JSON, to merge it or to carry on from it.
#pragma once

#include <iosfwd>
#include <optional>
#include <vector>

#include "experiment/batch.h"
#include "experiment/sweep.h"

namespace lslab {

struct SavedResult {
  std::optional<Sweep> sweep;
  std::vector<Batch> batches;  // one, or one for each point of the sweep
};

// Throws an InputError.
SavedResult read_saved_result(std::istream& json);

}  // namespace lslab
