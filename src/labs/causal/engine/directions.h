#pragma once

#include <span>

#include "labs/causal/engine/study.h"
#include "reading/answers.h"

namespace lslab {

// By the answers, or else by each study's scale and name. Throws a Question where ratings seem to
// be of prevention, and nothing says so.
void settle_directions(std::span<Study> studies, const Answers& answers);

}  // namespace lslab
