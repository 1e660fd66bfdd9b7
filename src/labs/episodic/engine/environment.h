#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "core/setting.h"
#include "labs/episodic/engine/actions.h"
#include "labs/episodic/engine/pay.h"
#include "labs/episodic/engine/percept.h"

namespace lslab {

struct Transition {
  State state;
  double reward;
  bool goal;
};

// Copies of a task, one in each lane.
class Environment {
 public:
  virtual ~Environment() = default;

  [[nodiscard]] virtual State start(Random random) const = 0;
  // Both write what the agent meets next into `percept`; `reset` changes one lane of it.
  virtual void reset(int lane, const State& start, Percept& percept) = 0;
  virtual void step(Ints action, Percept& percept) = 0;

  [[nodiscard]] virtual State state(int lane) const = 0;

  // The rest is for callers with a learner of their own. The same physics, in double precision:
  [[nodiscard]] virtual Transition transition(const State& state, int action) const = 0;
  // What Gymnasium shows such a learner. None where that is the state.
  [[nodiscard]] virtual std::vector<double> observation(const State& /*state*/) const { return {}; }
  // Throws an InputError if the variables are within their ranges, and yet are no state.
  virtual void check(const State& /*state*/) const {}
};

// Where an episode of a run starts: the same place for every agent.
inline State start_of(const Environment& environment, Random run, int episode) {
  return environment.start(Random(mix(run.bits(), episode)));
}

// Turns variables into what an agent sees of them.
class Scaling {
 public:
  explicit Scaling(std::span<const Variable> variables) {
    for (std::size_t v = 0; v < variables.size(); ++v) {
      const double span = variables[v].high - variables[v].low;
      if (span == 0) continue;
      factors_[v] = uniformly(1 / span);
      zeros_[v] = uniformly(-variables[v].low / span);
    }
  }

  [[nodiscard]] Observation observe(Observation raw) const {
    for (int v = 0; v < kStateVariables; ++v) raw[v] = raw[v] * factors_[v] + zeros_[v];
    return raw;
  }

 private:
  Observation factors_{};
  Observation zeros_{};
};

// What follows from an environment's settings.
struct Rules {
  std::vector<Variable> variables;  // the first so many of a `State`
  TaskActions actions;
  Pay pay;
  double step_seconds = 0;  // how long a step is shown at real speed
  double cpu_seconds = 0;   // roughly what a step costs, for estimates
};

struct EnvironmentKind {
  Settings settings;
  Rules (*rules)(const Values& values);
  std::unique_ptr<Environment> (*create)(const Values& values);
};

}  // namespace lslab
