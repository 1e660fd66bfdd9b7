// An agent for one run, in ordinary numbers. docs/examples/textbook.cpp is one.
//
// At each step it judges the state, an action is drawn by the chances that it gave, and it learns
// from the step that led there. Every run starts with a new agent, made from (Values, Task).
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "labs/episodic/engine/agent.h"

namespace lslab {

// A state, as its active tile in each tiling (eq. 11).
using Tiles = std::vector<int>;

// A number for each tile and action, at [tile + action].
using TileWeights = std::vector<double>;

inline std::int64_t weight_count(const Task& task) {
  return task.layout.tiles() * task.action_count();
}

// One step: the s, a, r, s', a' that Sarsa is named for.
struct Experience {
  const Tiles& state;
  int action;
  double reward;
  const Tiles& next_state;
  int next_action;
  bool reached_goal;  // then nothing follows; after a time-out something would have
};

class PlainAgent {
 public:
  virtual ~PlainAgent() = default;

  // Gives at least `q` and `probabilities`; those need only be in proportion. The maps ask about
  // states that the agent is not in, so this changes nothing.
  [[nodiscard]] virtual Reasons judge(const Tiles& state, Random& random) const = 0;
  virtual void learn(const Experience& step) = 0;
  virtual void end_episode(EpisodeOutcome outcome) = 0;
};

// Equal chances for the actions with the highest value, and none for the others.
inline PerAction<double> greedy(PerAction<double> values) {
  const double top = std::ranges::max(values);
  for (double& value : values) value = value == top ? 1 : 0;
  return values;
}

// To break ties by.
inline PerAction<int> actions_in_random_order(int actions, Random& random) {
  PerAction<int> order(actions, {0, 1, 2, 3});
  for (int i = 1; i < actions; ++i) std::swap(order[i], order[random.below(i + 1)]);
  return order;
}

}  // namespace lslab
