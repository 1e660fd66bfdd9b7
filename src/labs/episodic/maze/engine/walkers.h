// The maze as an environment.
#pragma once

#include "labs/episodic/engine/environment.h"

namespace lslab {

const EnvironmentKind& maze_walkers();

}  // namespace lslab
