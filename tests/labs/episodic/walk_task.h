// A task with four actions and rewards other than -1: a walk over the cells of a small map.
#pragma once

#include "labs/episodic/engine/episodic_lab.h"

namespace lslab {

// Sutton & Barto's example 6.6. A step pays -1, and one off the cliff -100.
constexpr const char* kCliffWalk = "map=cliff&alpha=0.5&lambda=0&episodes=200";
// Steps are free. A near treasure pays 1 and a far one 9.
constexpr const char* kTreasureWalk = "map=treasures&alpha=0.5&lambda=0&gamma=0.95&episodes=200";

// It has every registered agent, and the examples.
const EpisodicLab& walk_lab();

// One agent of it, by name.
Experiment walk_experiment(std::string_view agent, const std::string& keys);

}  // namespace lslab
