// Results in words and columns.
#pragma once

#include <string>

#include "experiment/batch.h"

namespace lslab {

// Columns for a terminal. `alignment` has a < or a > for each.
using TextRows = std::vector<std::vector<std::string>>;
std::string aligned(const TextRows& rows, std::string_view alignment);

// "77.0 (74.8–81.3)", or the mean alone for one run.
std::string with_interval(const Estimate& estimate, const Measure& measure);

// "Diverged in 3 of 100 runs"; empty if none did.
std::string divergence(int diverged, int runs);
// "No finite value at 3% of steps"; empty if a typed formula always had one.
std::string lack_of_value(const Tally& tally);
// What a reader must know before trusting an agent's mean; empty if nothing.
std::string caveats(const Tally& tally);

// "12%", and never "0%" or "100%" for a share that is not quite that.
std::string percent(double share);

}  // namespace lslab
