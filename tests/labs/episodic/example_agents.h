// The agents of docs/examples. They stay out of the registry, where a user may have put copies.
#pragma once

#include "labs/episodic/engine/episodic_lab.h"
#include "labs/episodic/engine/plain_agent.h"

namespace lslab {

const EpisodicLab& acrobot_with_examples();
const EpisodicLab& maze_with_examples();

// A step pays -1, and one off the cliff -100.
constexpr const char* kCliffWalk = "map=oooooooooooo,oooooooooooo,oooooooooooo,sxxxxxxxxxxg";
// Steps are free. A near treasure pays 1 and a far one 9.
constexpr const char* kTreasureWalk =
    "map=ooooooooo,ooooooooo,1osooooo9,ooooooooo,ooooooooo&step_reward=0&gamma=0.95";

// One agent of `maze_with_examples`, by name.
Experiment maze_experiment(std::string_view agent, const std::string& keys);

// `keys` are as in a link.
std::unique_ptr<PlainAgent> textbook_learner(const Task& task, const std::string& keys);

// One agent of a lab that no link can name.
Experiment experiment_in(const Lab& lab, const AgentInfo& agent, const std::string& keys);

}  // namespace lslab
