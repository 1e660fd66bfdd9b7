// Two Bayesian models. In both, the effect comes from the background with strength w0, and the
// cause adds to that (noisy-OR) or blocks it (noisy-AND-NOT) with strength w1.
#pragma once

#include "labs/causal/engine/models.h"

namespace lslab {

// Griffiths & Tenenbaum (2005): the log of how much likelier the table is with a link from the
// cause than with none, under uniform priors. On a scale of both directions, that for a generative
// link less that for a preventive one.
Judgement causal_support(const Table& table, Direction direction);

// Lu, Yuille, Liljeholm, Cheng & Holyoak (2008): the posterior mean of w1, under their prior for
// sparse and strong causes. On a scale of both directions, a preventive w1 counts as negative.
Judgement ss_power(const Table& table, Direction direction);

}  // namespace lslab
