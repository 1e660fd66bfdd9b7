#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/agent_registry.h"
#include "core/formula.h"
#include "core/language.h"
#include "core/random.h"
#include "formula/expression.h"

namespace lslab {

struct ArmReasons {
  double wins = 0;
  double losses = 0;
  double value = 0;

  [[nodiscard]] double pulls() const { return wins + losses; }
  [[nodiscard]] std::optional<double> rate() const {
    return pulls() > 0 ? std::optional(wins / pulls()) : std::nullopt;
  }
};

// Why an agent chose an arm.
struct BanditReasons {
  std::vector<ArmReasons> arms;
  int chosen = 0;
  int previous = 0;
  bool counts_fade = false;
  std::optional<Formula> formula;  // none, and no values, while some arm is untried
  std::string_view value_name = N_("Value");
  bool values_are_surpluses = false;  // in wins above the reference, and not on the scale of odds
  std::optional<double> reference;
  std::string_view reference_rule;  // how it moves, if it does
  std::optional<double> battery;    // from 0 to 1
  std::vector<int> ground;          // H and L, if the values depend on them
  NamedNumbers named;               // for a typed formula, of the chosen arm
};

// Independent players, one in each lane. They start together.
class BanditAgent {
 public:
  virtual ~BanditAgent() = default;

  virtual void start_runs(std::span<Random, kLanes> randoms) = 0;
  // Changes nothing that the agent knows, so asking again samples its policy again.
  virtual Ints choose() = 0;
  // The arms need not be the ones that it chose.
  virtual void learn(Ints arm, Mask won) = 0;

  // The only way in which true odds reach an agent. It is for `reference=oracle` alone.
  virtual void hear_oracle(Floats /*midpoint*/) {}
  // For a drag in the middle of a run.
  virtual void fix_reference(double /*reference*/) {}

  // At how many of the run's pulls a typed formula has given no finite number.
  [[nodiscard]] virtual Ints not_finite() const = 0;

  // For the first lane's last choice.
  [[nodiscard]] virtual BanditReasons reasons() const = 0;
};

struct BanditKind {
  AgentInfo info;
  std::unique_ptr<BanditAgent> (*create)(const Values& values, int arms);
  double seconds_per_arm;  // of one pull, as WebAssembly on a modest laptop
};

}  // namespace lslab
