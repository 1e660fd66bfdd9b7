// A finished batch as text.
#pragma once

#include <string>

#include "experiment/batch.h"
#include "experiment/replay.h"

namespace lslab {

// One line an agent, for a terminal.
std::string result_table(const Batch& batch);

// One row for each run of each agent.
std::string result_csv(const Batch& batch);

// "77.0 ± 0.9", or the mean alone for one run.
std::string with_margin(const Estimate& estimate);

// What a reader must know before trusting an agent's mean; empty if nothing.
std::string caveats(const Tally& tally);

// "63 steps", "timed out" or "diverged"
std::string describe(const EpisodeSummary& episode);

// "12%", and never "0%" or "100%" for a share that is not quite that.
std::string percent(double share);

}  // namespace lslab
