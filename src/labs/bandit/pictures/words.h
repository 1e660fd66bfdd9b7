// The lab's charts as sentences and tables.
#pragma once

#include "labs/bandit/engine/bandit_agent.h"
#include "labs/bandit/pictures/map_picture.h"
#include "report/descriptions.h"

namespace lslab {

Description describe_arms(const BanditReasons& reasons, std::span<const double> odds);
Description describe_map(const MapGrid& grid, int measure);

}  // namespace lslab
