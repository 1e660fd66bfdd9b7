// Charts as SVG files, each with the link that reproduces it.
#pragma once

#include <string>

#include "experiment/tuning.h"

namespace lslab {

// The learning curves, as the page first shows them.
std::string curves_svg(const Batch& batch);

std::string sweep_svg(const Sweep& sweep, const SweepStandings& standings, std::string_view link);

}  // namespace lslab
