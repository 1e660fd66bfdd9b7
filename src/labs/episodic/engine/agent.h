#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/agent_registry.h"
#include "core/random.h"
#include "core/setting.h"
#include "formula/expression.h"
#include "labs/episodic/engine/actions.h"
#include "labs/episodic/engine/pay.h"
#include "labs/episodic/engine/percept.h"
#include "labs/episodic/engine/tile_coder.h"
#include "models/ls.h"

namespace lslab {

// What an agent is told about its task.
struct Task {
  TileLayout layout;
  TaskActions actions;
  int max_steps = 0;
  Pay pay;
  int lanes = kLanes;  // the first so many are used

  [[nodiscard]] int action_count() const { return static_cast<int>(actions.size()); }
};

struct EpisodeOutcome {
  int steps = 0;
  bool reached_goal = false;
  double reward = 0;  // in total
};

struct Aim {
  double reference = 0;
  double lasting = reference;  // differs while a rule asks for more, for part of an episode
  bool satisfied = false;
  // For an agent that judges whole episodes: the return that it asks for, and what it has had of
  // late.
  std::optional<double> total;
  std::optional<double> earned;
};

// What an agent ranks its actions by, where that is not Q.
struct Scores {
  std::string_view name;
  PerAction<double> values;
  PerAction<double> tau;  // empty unless it is learned as LSRL's is
};

// The terms of eq. 17 in one state.
struct ReferenceTerms {
  PerAction<double> tau;
  PerAction<double> values;
  Ground<double> ground{};
  int most = 0;   // H
  int least = 0;  // L
};

// Why an agent chose as it did.
struct Reasons {
  PerAction<double> q;
  PerAction<double> probabilities;
  std::optional<Aim> aim;  // for agents with a reference point
  std::optional<Scores> scores;
  std::optional<ReferenceTerms> terms;  // these come with an aim
  NamedNumbers named;                   // for a typed formula, of the action taken
};

// Independent learners, one in each lane.
class Agent {
 public:
  virtual ~Agent() = default;

  // Forgets everything. The tilings come from `random`, and must be drawn first.
  virtual void start_run(int lane, Random& random) = 0;
  // Learns from the last step and chooses the next. It is also called on an episode's last
  // state, where the choice is backed up (after a time-out) but not carried out. A percept that is
  // first, last and a goal all at once is only a question, and must teach nothing.
  virtual Ints act(const Percept& percept) = 0;
  virtual void end_episode(int lane, EpisodeOutcome outcome) = 0;

  // Makes it safe to ask any number of questions in the middle of an episode. Only a copy is told.
  virtual void drop_traces(int /*lane*/) {}

  [[nodiscard]] virtual Mask diverged() const = 0;
  // At how many steps of the run's episodes a typed formula has given no finite number.
  [[nodiscard]] virtual std::uint64_t not_finite(int /*lane*/) const { return 0; }

  // For the last `act`.
  [[nodiscard]] virtual Reasons reasons(int lane) const = 0;
};

struct AgentKind {
  AgentInfo info;
  std::unique_ptr<Agent> (*create)(const Values& values, const Task& task);
  std::unique_ptr<Agent> (*copy)(const Agent& agent);
  std::int64_t (*weight_bytes)(const Values& values, const Task& task);         // for one run
  std::int64_t (*log_bytes)(const Values& values, const Task& task) = nullptr;  // for all lanes
  double seconds_per_tile = 3e-9;  // at each step, as WebAssembly on a modest laptop
  bool off_policy = false;         // it learns towards the highest Q, and not the next action's
};

template <class Derived>
std::unique_ptr<Agent> create_agent(const Values& values, const Task& task) {
  return std::make_unique<Derived>(values, task);
}

template <class Derived>
std::unique_ptr<Agent> copy_agent(const Agent& agent) {
  return std::make_unique<Derived>(static_cast<const Derived&>(agent));
}

}  // namespace lslab
