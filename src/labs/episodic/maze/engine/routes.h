// The best that can be done in a maze, by one who knows it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "labs/episodic/maze/engine/maze.h"

namespace lslab {

// "row 1, column 9"
std::string place_name(const Maze& maze, int cell);

struct Routes {
  Routes(const Maze& maze, int max_steps);

  std::optional<int> shortest;  // in steps, to any end within the step cap
  double best_reward = 0;       // that an episode can earn
  // The cells of the shortest way to the end that then pays most; empty if there is none.
  std::vector<int> best_path;
  std::string obstacle;  // in words, if an end is out of reach
};

}  // namespace lslab
