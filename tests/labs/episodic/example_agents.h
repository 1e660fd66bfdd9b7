// The agents of docs/examples. They stay out of the registry, where a user may have put copies.
#pragma once

#include "labs/episodic/engine/episodic_lab.h"
#include "labs/episodic/engine/plain_agent.h"

namespace lslab {

void add_example_agents(EpisodicLab& lab);
const EpisodicLab& acrobot_with_examples();

// `keys` are as in a link.
std::unique_ptr<PlainAgent> textbook_learner(const Task& task, const std::string& keys);

// One agent of a lab that no link can name.
Experiment experiment_in(const Lab& lab, const AgentInfo& agent, const std::string& keys);

}  // namespace lslab
