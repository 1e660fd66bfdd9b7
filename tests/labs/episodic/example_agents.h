// The agents of docs/examples. They stay out of the registry, where a user may have put copies.
#pragma once

#include "labs/episodic/engine/agent.h"

namespace lslab {

const std::vector<AgentKind>& example_agents();

}  // namespace lslab
