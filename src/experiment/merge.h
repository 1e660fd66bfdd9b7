// Joins results for ranges of runs into the result of running them all at once.
#pragma once

#include <string>
#include <vector>

#include "experiment/batch.h"

namespace lslab {

struct Part {
  std::string name;  // for messages
  Batch batch;       // finished
};

// In any order. Throws an InputError unless they differ only in their runs, and those follow on
// from each other.
Batch merge(std::vector<Part> parts);

}  // namespace lslab
