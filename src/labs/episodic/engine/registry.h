// Every agent for tasks with episodes. Each is defined in a file of its own in this folder.
#pragma once

#include <vector>

#include "labs/episodic/engine/agent.h"

// Declares the function that ends an agent's file, and calls it.
#define LSLAB_AGENT(function)    \
  [] {                           \
    const AgentKind& function(); \
    return &function();          \
  }()

namespace lslab {

inline std::vector<const AgentKind*> episodic_agents() {
  return {
      LSLAB_AGENT(egreedy_agent),  //
      LSLAB_AGENT(softmax_agent),  //
      LSLAB_AGENT(lsrl_agent),     //
      LSLAB_AGENT(rs_agent),       //
      LSLAB_AGENT(lsac_agent),     //
  };
}

}  // namespace lslab
