// Every grid-world agent. Each is defined in a file of its own in this folder.
#pragma once

#include <vector>

#include "labs/grid/engine/grid_agent.h"

namespace lslab {

GridKind cirl_agent();
GridKind qlearning_agent();

inline const std::vector<GridKind>& grid_agents() {
  static const std::vector<GridKind> kinds{cirl_agent(), qlearning_agent()};
  return kinds;
}

}  // namespace lslab
