// A lab is a family of experiments. Links, batches, results and the command line know a lab only
// through this interface.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/agent_info.h"
#include "core/language.h"
#include "core/setting.h"
#include "core/statistics.h"
#include "experiment/lab_info.h"

namespace lslab {

struct Experiment;
class Stepper;

struct Preset {
  std::string_view name;
  std::string_view title;
  std::string_view help;
  std::string_view keys;  // as in a link; frozen with the format version
  int measure = 0;        // which curves the page draws first
};

// A formula to start from, or a challenge.
struct Idea {
  std::string_view name;
  std::string_view title;
  std::string_view help;
  std::string_view keys;  // as in a link
};

// Consecutive runs of one agent: the piece of work that a thread or a worker is given.
struct Chunk {
  int agent = 0;
  int first_run = 0;
  int runs = 0;

  bool operator==(const Chunk&) const = default;
};

// A run is `length` periods: episodes, or pulls. A curve's points each sum `per_point` of them,
// except that the last may have fewer.
struct CurveShape {
  CurveShape(int length, int most_points)
      : length(length), per_point((length + most_points - 1) / most_points) {}

  // How many periods lie before `point`.
  [[nodiscard]] int before(int point) const { return std::min(point * per_point, length); }

  int length;
  int per_point;
  int points = (length + per_point - 1) / per_point;
};

// One way to draw and to sum up what runs record.
struct Measure {
  // A record's point is a sum over its periods, except that a level is read at its end.
  enum class Form : std::uint8_t { kEach, kMeanSoFar, kTotalSoFar, kLevel };

  std::string_view key;      // in links and results
  std::string_view title;    // on a button
  std::string_view caption;  // on an axis
  std::string_view summary;  // what its one number for a whole run is
  Form form = Form::kEach;
  int source = 0;     // which of a record's curves
  double unit = 1;    // records are whole numbers, and this many make 1
  double offset = 0;  // is then added
  int decimals = 1;
  bool share = false;      // from 0 to 1, and shown in per cent
  bool in_results = true;  // or else it is only drawn
  bool has_sign = false;   // its records are in two's complement, and it has no log scale
  std::string_view best;   // the key of a model's value that no run can better
};

struct RunRecord {
  std::uint64_t digest = 0;
  std::uint64_t steps = 0;      // really taken
  std::uint32_t timed_out = 0;  // episodes
  bool diverged = false;
  std::uint64_t not_finite = 0;  // steps at which a typed formula gave no finite number
  std::vector<std::vector<std::uint64_t>> curves;

  bool operator==(const RunRecord&) const = default;
};

// Is given each run of a chunk, in order.
using RunSink = std::function<void(const RunRecord&)>;

// What a model makes of the settings, with no runs. It may be undefined.
struct ModelValue {
  std::string_view key;
  std::string_view title;
  std::optional<double> value;
};

// A guess for one run on one core, good for deciding what to do before any has been timed.
struct RunCost {
  double seconds = 0;
  std::int64_t bytes = 0;
  std::int64_t shared_bytes = 0;  // once, for all the runs of a vector
};

class Lab : public LabInfo {
 public:
  explicit Lab(const LabInfo& info) : LabInfo(info) {}
  virtual ~Lab() = default;

  // Throws an InputError where values that are each allowed pass a limit together.
  virtual void check_limits(const Experiment& /*experiment*/) const {}
  [[nodiscard]] virtual std::vector<ModelValue> models(const Experiment& /*experiment*/) const {
    return {};
  }

  // What a user should know of an experiment that runs all the same; empty if nothing.
  [[nodiscard]] virtual std::string notice(const Experiment& /*experiment*/) const { return {}; }

  // What a reader of its verdicts must know, where the headline may mislead.
  [[nodiscard]] virtual std::string_view headline_caveat(const Experiment& /*experiment*/) const {
    return {};
  }

  // Whether a run may go to the limit of what is possible, with no sign in the others.
  [[nodiscard]] virtual bool fails_unannounced(const Experiment& /*experiment*/) const {
    return false;
  }

  // A lab with agents overrides these four. The first gives the least and the most that one period
  // can add to a measure, or that a level can be.
  [[nodiscard]] virtual Interval possible(const Experiment& /*experiment*/, int /*measure*/) const {
    return {0, 1};
  }
  [[nodiscard]] virtual RunCost cost(const Experiment& /*experiment*/, int /*agent*/) const {
    return {};
  }
  [[nodiscard]] virtual CurveShape curve_shape(const Experiment& /*experiment*/) const {
    return {1, 1};
  }
  virtual void simulate(const Experiment& /*experiment*/, Chunk /*chunk*/,
                        const RunSink& /*sink*/) const {}

  // Part of a picture that takes runs of its own, which the page leaves to its workers.
  [[nodiscard]] virtual std::string compute_picture(const Experiment& /*experiment*/,
                                                    Chunk /*part*/) const {
    return {};
  }

  // Part of the fitting of people's data, which the page leaves to its workers too.
  [[nodiscard]] virtual std::string compute_fit(const Experiment& /*experiment*/,
                                                std::string_view /*input*/) const {
    return {};
  }

  // A lab that can list each period of a run names the columns, and writes a line for each period
  // after `start`.
  [[nodiscard]] virtual std::string trial_columns(const Experiment& /*experiment*/) const {
    return {};
  }
  [[nodiscard]] virtual std::string trial_rows(const Experiment& /*experiment*/, int /*agent*/,
                                               int /*run*/, std::string_view /*start*/) const {
    return {};
  }

  // The task, for a learner that is not ours. Throws an InputError where there is none.
  [[nodiscard]] virtual std::shared_ptr<Stepper> stepper(const Experiment& /*experiment*/) const {
    throw bad_value("lab", name, N_("a lab with episodes or with arms"));
  }

  std::string_view headline;          // a result's `mean`, in words
  Named period;                       // of a run, such as an episode
  bool lower_is_better = true;        // of the headline
  bool can_time_out = false;          // and a run that diverges stops
  bool has_log_scale = false;         // for measures that are never 0
  std::span<const Measure> measures;  // the first is the headline's
  Settings settings;
  std::vector<const AgentInfo*> agent_kinds;
  Preset defaults;  // whose keys name the default agents
  std::vector<Preset> presets;
  std::span<const Idea> ideas;
  std::span<const Idea> challenges;  // the help of each is its goal
};

// src/labs/list.cpp makes them.
const std::vector<const Lab*>& labs();
inline const Lab& default_lab() { return *labs().front(); }

// From left to right.
inline std::vector<const Lab*> labs_by_tab() {
  std::vector<const Lab*> sorted;
  for (const Lab* lab : labs())
    sorted.insert(std::ranges::upper_bound(sorted, lab->tab.place, {},
                                           [](const Lab* each) { return each->tab.place; }),
                  lab);
  return sorted;
}

}  // namespace lslab
