// A lab is a family of experiments. Links, batches, results and the command line know a lab only
// through this interface.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/agent_info.h"
#include "core/setting.h"

namespace lslab {

struct Experiment;

struct Preset {
  std::string_view name;
  std::string_view title;
  std::string_view help;
  std::string_view keys;      // as in a link; frozen with the format version
  bool running_mean = false;  // how the page first draws the curves
};

// Consecutive runs of one agent: the piece of work that a thread or a worker is given.
struct Chunk {
  int agent = 0;
  int first_run = 0;
  int runs = 0;

  bool operator==(const Chunk&) const = default;
};

// A curve's points each sum `per_point` episodes, except that the last may have fewer.
struct CurveShape {
  static constexpr int kMostPoints = 2000;

  explicit CurveShape(int episodes) : episodes(episodes) {}

  // How many episodes lie before `point`.
  [[nodiscard]] int before(int point) const { return std::min(point * per_point, episodes); }

  int episodes;
  int per_point = (episodes + kMostPoints - 1) / kMostPoints;
  int points = (episodes + per_point - 1) / per_point;
};

struct RunRecord {
  std::uint64_t digest = 0;
  std::uint64_t steps = 0;      // really taken
  std::uint32_t timed_out = 0;  // episodes
  bool diverged = false;
  std::vector<std::uint32_t> curve;

  bool operator==(const RunRecord&) const = default;
};

// A guess for one run on one core, good for deciding what to do before any has been timed.
struct RunCost {
  double seconds = 0;
  std::int64_t bytes = 0;
};

class Lab {
 public:
  virtual ~Lab() = default;

  // Throws an InputError where values that are each allowed pass a limit together.
  virtual void check_limits(const Experiment& experiment) const = 0;
  [[nodiscard]] virtual RunCost cost(const Experiment& experiment, int agent) const = 0;
  [[nodiscard]] virtual CurveShape curve_shape(const Experiment& experiment) const = 0;
  [[nodiscard]] virtual std::vector<RunRecord> simulate(const Experiment& experiment,
                                                        Chunk chunk) const = 0;

  std::string_view name;
  std::string_view title;
  std::string_view measure;  // the headline, in words
  Settings settings;
  std::vector<const AgentInfo*> agent_kinds;
  std::string_view default_agents;  // as in a link
  std::vector<Preset> presets;
};

// The first is the default.
const std::vector<const Lab*>& labs();

}  // namespace lslab
