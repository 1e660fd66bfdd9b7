// Sweeps and tunings as text. A sweep's JSON and CSV come in pieces, since it can be large.
#pragma once

#include <string>

#include "experiment/tuning.h"

namespace lslab {

// "alpha=0.3 lambda=0.9"
std::string point_text(const Sweep& sweep, int point, int agent = 0);

// "LSRL gets alpha=0.3."
std::string tuning_outcome(const Sweep& tuning, const SweepStandings& standings, int agent);

std::string sweep_table(const Sweep& sweep, const SweepStandings& standings);
// What each agent was given, and on which seed.
std::string tuning_table(const Sweep& tuning, const SweepStandings& standings);

// Each point's piece in turn makes the whole.
std::string sweep_json_piece(const Sweep& sweep, int point, const Batch& batch);
std::string sweep_csv_piece(const Sweep& sweep, int point, const Batch& batch);

}  // namespace lslab
