// Links that open, and yet would not do what their reader expects.
#pragma once

#include <string>
#include <vector>

#include "experiment/view_keys.h"

namespace lslab {

// Whether the pairs say only how the page is read and framed, and leave the experiment to a
// lesson's step.
bool is_bare(const Pairs& pairs);

// The lessons are the page's. Elsewhere such a link would pass for the default experiment.
Pairs unless_bare_lesson(Pairs pairs);

// Whether they are those of a sweep or a tuning.
bool is_many_experiments(const ViewKeys& keys);
// Throws an InputError if they are.
void check_one_experiment(const ViewKeys& keys);

// The lab's own notice, and a sentence for each key that reaches none of the agents, to which the
// pairs have resolved.
std::vector<std::string> unheard_keys(const Experiment& experiment, const Pairs& pairs);
// The same, and also for each that the other settings leave with no effect.
std::vector<std::string> idle_keys(const Experiment& experiment, const Pairs& pairs);

}  // namespace lslab
