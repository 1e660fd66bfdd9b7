// A lab in which agents learn one task, episode after episode: over tiles, or in a table if the lab
// has no `tilings`.
#pragma once

#include <list>
#include <memory>
#include <vector>

#include "core/language.h"
#include "experiment/experiment.h"
#include "labs/episodic/engine/agent.h"
#include "labs/episodic/engine/environment.h"

namespace lslab {

inline constexpr Setting kEpisodes{
    .key = "episodes",
    .label = N_("Episodes"),
    .initial = 500.0,
    .range = Range{.min = 1, .max = 100'000, .whole = true},
    .slider = Slider{.min = 10, .max = 5000, .logarithmic = true},
    .origin = Origin::kPaper,
    .help = N_("Attempts in one run. The agent keeps what it has learned from one to the next.")};

inline constexpr Setting kMaxSteps{
    .key = "max_steps",
    .label = N_("Step cap"),
    .initial = 2000.0,
    .range = Range{.min = 1, .max = 100'000, .whole = true},
    .slider = Slider{.min = 10, .max = 10'000, .logarithmic = true},
    .origin = Origin::kPaper,
    .rare = true,
    .help = N_("An episode times out after this many steps. We assume that a time-out is not a "
               "goal: the last update still counts on the value of what would have followed.")};

inline constexpr Setting kTilings{
    .key = "tilings",
    .label = N_("Tilings"),
    .initial = 12.0,
    .range = Range{.min = 1, .max = 256, .whole = true},
    .slider = Slider{.min = 1, .max = 48},
    .origin = Origin::kPaper,
    .rare = true,
    .help = N_("How many grids cover the states (eq. 11). Each run shifts them anew at random.")};

inline constexpr Setting kBins{
    .key = "bins",
    .label = N_("Bins"),
    .initial = 6.0,
    .range = Range{.min = 2, .max = 64, .whole = true},
    .slider = Slider{.min = 2, .max = 12},
    .origin = Origin::kPaper,
    .rare = true,
    .help = N_("How many tiles each grid has along each state variable.")};

inline constexpr std::array<std::string_view, 2> kLayoutNames{N_("full"), "sutton"};
inline constexpr std::array<std::string_view, 2> kLayoutKeys{"tilings=12", "tilings=48"};

inline constexpr Setting kTilingLayout{
    .key = "layout",
    .label = N_("Tilings look at"),
    .initial = "full",
    .words = kLayoutNames,
    .implies = kLayoutKeys,
    .origin = Origin::kPaper,
    .rare = true,
    .help = N_("full: every tiling looks at all four variables. sutton: a quarter of them do, and "
               "a quarter each look at three, two and one, which generalises more widely.")};

// A lab may offer this measure too.
inline constexpr Measure kRewardMeasure{
    .key = "reward",
    .title = N_("Reward"),
    .caption = N_("Reward an episode"),
    .summary = N_("Means over all episodes, the slow early ones too"),
    .source = 1,
    .unit = 1000,
    .has_sign = true};

struct TaskPicture;

class EpisodicLab : public Lab {
 public:
  // `own` are the lab's own versions of the settings above and of the agents', in place of those
  // with the same key.
  EpisodicLab(const LabInfo& info, const EnvironmentKind& environment, TaskPicture (*picture)(),
              const Settings& own);

  EpisodicLab(const EpisodicLab&) = delete;  // `agent_kinds` point into it
  EpisodicLab& operator=(const EpisodicLab&) = delete;

  void add_agent(const AgentKind& kind);

  // The experiment must be of such a lab.
  static const EpisodicLab& of(const Experiment& experiment);

  void check_limits(const Experiment& experiment) const override;
  [[nodiscard]] Interval possible(const Experiment& experiment, int measure) const override;
  [[nodiscard]] RunCost cost(const Experiment& experiment, int agent) const override;
  [[nodiscard]] CurveShape curve_shape(const Experiment& experiment) const override;
  void simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const override;
  [[nodiscard]] std::string trial_columns(const Experiment& experiment) const override;
  [[nodiscard]] std::string trial_rows(const Experiment& experiment, int agent, int run,
                                       std::string_view start) const override;

  [[nodiscard]] std::shared_ptr<Stepper> stepper(const Experiment& experiment) const override;

  [[nodiscard]] const EnvironmentKind& environment() const { return *environment_; }
  [[nodiscard]] const AgentKind& agent_kind(const Experiment& experiment, int agent) const;

  TaskPicture (*picture)();

 protected:
  std::list<AgentKind> agents_;  // with the lab's own settings

 private:
  void take_own(Settings& shared);

  const EnvironmentKind* environment_;
  Settings own_;
  std::list<Setting> adapted_;
};

Rules rules_of(const Experiment& experiment);
Task task_of(const Experiment& experiment, int lanes);
std::unique_ptr<Environment> environment_of(const Experiment& experiment);

}  // namespace lslab
