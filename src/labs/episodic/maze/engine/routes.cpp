#include "labs/episodic/maze/engine/routes.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

// Breadth first from the start. A fall leads back there, and so is on no shortest way.
struct Search {
  explicit Search(const Maze& maze) : steps(maze.size(), -1), from(maze.size()) {
    steps[maze.start()] = 0;
    std::vector queue{maze.start()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int cell = queue[next];
      for (int action = 0; action < std::ssize(kMazeMoves); ++action) {
        const Maze::Move move = maze.move(cell, action);
        if (steps[move.cell] >= 0) continue;
        steps[move.cell] = steps[cell] + 1;
        from[move.cell] = cell;
        (move.ends ? ends : queue).push_back(move.cell);
      }
    }
  }

  std::vector<int> steps;  // -1 where it never comes
  std::vector<int> from;
  std::vector<int> ends;  // the nearest first
};

std::string obstacle_in(const Maze& maze, const Search& search, int max_steps) {
  if (search.ends.empty())
    return std::string(tr("No path leads to a goal or a treasure, so every episode times out."));
  if (const int least = search.steps[search.ends.front()]; least > max_steps) {
    return tr("The shortest path has {} and the step cap is {}, so every episode times out.",
              counted(least, "step"), with_commas(max_steps));
  }
  for (int cell = 0; cell < maze.size(); ++cell) {
    if (is_end(maze[cell]) && search.steps[cell] < 0)
      return tr("No path leads to the end at {}.", place_name(maze, cell));
  }
  return {};
}

}  // namespace

std::string place_name(const Maze& maze, int cell) {
  return tr("row {}, column {}", cell / maze.columns() + 1, cell % maze.columns() + 1);
}

Routes::Routes(const Maze& maze, int max_steps) : best_reward(maze.step_reward() * max_steps) {
  const Search search(maze);
  obstacle = obstacle_in(maze, search, max_steps);
  std::optional<int> best_end;
  double most = 0;
  for (const int end : search.ends) {
    if (search.steps[end] > max_steps) break;
    if (!shortest) shortest = search.steps[end];
    // Where steps pay, it is best to dawdle until the last one.
    const int steps = maze.step_reward() > 0 ? max_steps : search.steps[end];
    const double reward = maze.reward_at(end) + maze.step_reward() * (steps - 1);
    if (best_end && reward <= most) continue;
    best_end = end;
    most = reward;
  }
  if (!best_end) return;
  best_reward = std::max(best_reward, most);
  for (best_path = {*best_end}; best_path.back() != maze.start();)
    best_path.push_back(search.from[best_path.back()]);
  std::ranges::reverse(best_path);
}

}  // namespace lslab
