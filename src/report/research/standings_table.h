// The comparison of a batch's agents in words, for the page and the terminal alike.
#pragma once

#include <string>

#include "experiment/standings.h"
#include "report/tables.h"

namespace lslab {

// "Steps an episode, over 20 runs of each. Lower is better. …"
std::string measure_note(const Experiment& experiment);

// "last 100 episodes"
std::string final_stretch(const Batch& batch);

// "76.6 to 77.8"
std::string interval_text(const Estimate& estimate, const Measure& measure);
// With its sign.
std::string difference_text(const Pairing& pairing, const Measure& measure);
// "LSRL is better", or why nothing can be said.
std::string verdict(const Batch& batch, const Pairing& pairing,
                    const std::vector<std::string>& labels);

// A line for each agent, and then one for each pair.
std::string standings_table(const Batch& batch);

}  // namespace lslab
