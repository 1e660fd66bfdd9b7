#pragma once

#include <optional>
#include <span>

#include "core/statistics.h"

namespace lslab {

// A 95% bootstrap interval for r², had other tables like these been rated. None under five tables.
std::optional<Interval> r2_interval(std::span<const double> values,
                                    std::span<const double> ratings);

}  // namespace lslab
