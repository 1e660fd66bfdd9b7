#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "core/agent_registry.h"
#include "core/language.h"
#include "core/random.h"
#include "labs/grid/engine/features.h"

namespace lslab {

// What an agent expects of one move.
struct Forecast {
  Outcome outcome = kNothing;
  std::optional<Pattern> fired;
  std::optional<double> q;  // if it chooses by that, and not by the outcome
};

// All that a learner by features has, and what its last step changed.
struct FeatureTable {
  std::vector<Feature> features;
  std::vector<Feature> dropped;
  int built = 0;
};

class GridAgent {
 public:
  virtual ~GridAgent() = default;

  // Forgets everything.
  virtual void start_run() = 0;
  [[nodiscard]] virtual std::array<double, kMoves> values(View view) const = 0;
  virtual void learn(const Case& lived) = 0;

  [[nodiscard]] virtual Forecast forecast(View view, int move) const = 0;
  // The outcome that `forecast` gives for every view. `revision` rises whenever that may change.
  virtual const ViewsByOutcome& expectations(int move) = 0;
  [[nodiscard]] virtual int revision(int move) const = 0;
  // How many features, or entries of a table, it has that foretell a reward other than 0.
  [[nodiscard]] virtual int size() const = 0;
  // How many it has made in all, of any class.
  [[nodiscard]] virtual std::int64_t built() const = 0;
  [[nodiscard]] virtual bool diverged() const { return false; }
  [[nodiscard]] virtual std::optional<FeatureTable> feature_table() const { return std::nullopt; }
};

inline constexpr Setting kGridEpsilon{
    .key = "epsilon",
    .label = N_("Exploration ε"),
    .symbol = "ε",
    .initial = 0.1,
    .range = Range{.min = 0, .max = 1},
    .slider = Slider{.min = 0, .max = 1},
    .candidates = "0,0.01,0.02,0.05,0.1,0.2,0.4",
    .help = N_("The chance of a random move. Otherwise the agent makes the one that it values "
               "most. For qlearning the default is tuned, and is 0.")};

// One of the highest values, or with chance `epsilon` any move.
inline int epsilon_greedy_move(const std::array<double, kMoves>& values, double epsilon,
                               Random& random) {
  if (random.uniform() < epsilon) return random.below(kMoves);
  const double top = std::ranges::max(values);
  std::array<int, kMoves> best{};
  int ties = 0;
  for (int move = 0; move < kMoves; ++move) {
    best[ties] = move;
    ties += values[move] == top ? 1 : 0;
  }
  return best[random.below(ties)];
}

struct GridKind {
  AgentInfo info;
  std::unique_ptr<GridAgent> (*create)(const Values& values);
};

}  // namespace lslab
