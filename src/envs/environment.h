#pragma once

#include <memory>

#include "core/percept.h"
#include "core/setting.h"

namespace lslab {

// Four copies of a task, one in each lane.
class Environment {
 public:
  virtual ~Environment() = default;

  // Both write what the agent meets next into `percept`; `reset` changes one lane of it.
  virtual void reset(int lane, Percept& percept) = 0;
  virtual void step(Ints action, Percept& percept) = 0;

  [[nodiscard]] virtual State state(int lane) const = 0;
};

struct Transition {
  State state;
  double reward;
  bool goal;
};

struct EnvironmentKind {
  Settings settings;
  std::unique_ptr<Environment> (*create)(const Values& values);
  double (*seconds_per_step)(const Values& values);  // roughly, for estimates

  // The same physics on one state in double precision, for callers with a learner of their own.
  Transition (*transition)(const Values& values, const State& state, int action);
  State start;
  State bounds;  // each variable lies within plus or minus this
  std::array<std::string_view, kStateVariables> variable_names;
};

}  // namespace lslab
