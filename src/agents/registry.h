// Every agent for tasks with episodes. Each is defined in a file of its own in this folder.
#pragma once

#include <vector>

#include "agents/agent.h"

namespace lslab {

const AgentKind& egreedy_agent();
const AgentKind& softmax_agent();
const AgentKind& lsrl_agent();

inline std::vector<const AgentKind*> episodic_agents() {
  return {&egreedy_agent(), &softmax_agent(), &lsrl_agent()};
}

}  // namespace lslab
