// A finished batch as text.
#pragma once

#include <string>

#include "experiment/batch.h"
#include "experiment/episodic/replay.h"

namespace lslab {

// Columns for a terminal. `alignment` has a < or a > for each.
using TextRows = std::vector<std::vector<std::string>>;
std::string aligned(const TextRows& rows, std::string_view alignment);

// One line for each agent or model, for a terminal.
std::string result_table(const Batch& batch);

// One row for each run of each agent, or for each model.
std::string result_csv(const Batch& batch);

// Its first line, and the others, each after `prefix`.
std::string csv_header(const Lab& lab);
std::string csv_rows(const Batch& batch, const std::vector<std::string>& labels,
                     std::string_view prefix);

// "77.0 ± 0.9", or the mean alone for one run.
std::string with_margin(const Estimate& estimate, const Measure& measure);

// "Diverged in 3 of 100 runs"; empty if none did.
std::string divergence(int diverged, int runs);
// What a reader must know before trusting an agent's mean; empty if nothing.
std::string caveats(const Tally& tally);

// "63 steps", "timed out" or "diverged"
std::string describe(const EpisodeSummary& episode);

// "12%", and never "0%" or "100%" for a share that is not quite that.
std::string percent(double share);

}  // namespace lslab
