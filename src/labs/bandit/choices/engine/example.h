#pragma once

#include "labs/bandit/choices/engine/choices.h"

namespace lslab::choices {

// 50 simulated people, in four blocks of 24 trials. By turns they choose as Rescorla-Wagner and as
// LSRL, and their names say which.
Choices example_people();

}  // namespace lslab::choices
