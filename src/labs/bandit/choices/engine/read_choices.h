#pragma once

#include "labs/bandit/choices/engine/choices.h"
#include "reading/data_files.h"

namespace lslab::choices {

// Throws an InputError that names the row and the column, or a Question.
Choices read_choices(const DataFiles& data);

}  // namespace lslab::choices
