// A link may name a lesson's step and leave the experiment to it.
#pragma once

#include "experiment/pairs.h"

namespace lslab {

// Whether the pairs say only how the page is read, and nothing of an experiment.
bool is_bare(const Pairs& pairs);

// The lessons are the page's. Elsewhere such a link would pass for the default experiment.
Pairs unless_bare_lesson(Pairs pairs);

}  // namespace lslab
