#pragma once

#include <string>
#include <vector>

#include "core/language.h"
#include "core/random.h"
#include "experiment/lab.h"

namespace lslab {

constexpr int kFormatVersion = 1;  // `v`: the keys, their defaults and the presets
constexpr int kEngineVersion = 1;  // rises whenever a golden digest changes
constexpr int kMostAgents = 12;
constexpr std::int64_t kMostWeightBytes = 256'000'000;

inline constexpr Setting kRuns{.key = "runs",
                               .label = N_("Runs"),
                               .initial = 100.0,
                               .range = Range{.min = 1, .max = 100'000, .whole = true},
                               .slider = Slider{.min = 1, .max = 1000, .logarithmic = true},
                               .origin = Origin::kOurs,
                               .help = N_("How many times each agent learns from scratch. More "
                                          "runs narrow the bands. The paper uses 1,000.")};

inline constexpr Setting kSeed{.key = "seed",
                               .label = N_("Seed"),
                               .initial = 1.0,
                               .range = Range{.min = 0, .max = 4'294'967'295, .whole = true},
                               .origin = Origin::kOurs,
                               .help = N_("Fixes every random draw. In the same run, all agents "
                                          "meet the same world and the same luck.")};

inline constexpr Setting kFirstRun{
    .key = "first_run",
    .label = N_("First run"),
    .initial = 0.0,
    .range = Range{.min = 0, .max = 1'000'000'000, .whole = true},
    .origin = Origin::kOurs,
    .rare = true,
    .help = N_("The number of the first run, counting from 0. A run depends only on the settings, "
               "the seed and its number, so ranges of runs can be computed apart.")};

// For labs with no episodes.
inline constexpr Setting kSteps{.key = "steps",
                                .label = N_("Steps"),
                                .initial = 1000.0,
                                .range = Range{.min = 1, .max = 10'000'000, .whole = true},
                                .slider = Slider{.min = 10, .max = 100'000, .logarithmic = true},
                                .help = N_("How many steps one run has.")};

struct AgentChoice {
  explicit AgentChoice(const AgentInfo& info) : kind(&info), values(info.settings) {}
  bool operator==(const AgentChoice&) const = default;

  // The name that the user gave it, or else its kind's.
  [[nodiscard]] std::string title() const;

  const AgentInfo* kind;
  Values values;
};

// Every key, resolved.
struct Experiment {
  const Lab* lab = nullptr;
  const Preset* preset = nullptr;  // only shortens the link
  Values values;
  std::vector<AgentChoice> agents;

  bool operator==(const Experiment&) const = default;

  [[nodiscard]] int agent_count() const { return static_cast<int>(agents.size()); }
  // Throws an InputError if there is no room for it.
  AgentChoice& add(AgentChoice agent);

  // The source of all of a run's draws, and the same for every agent.
  [[nodiscard]] Random random_for_run(int run) const;
  // Each agent's title, with the settings that set it apart from the others.
  [[nodiscard]] std::vector<std::string> labels() const;
  // The value that all agents with this setting share, if there is one.
  [[nodiscard]] const Value* common_value(const Setting& setting) const;
};

// What one experiment has where another of the same lab differs, such as "alpha=0.3".
std::vector<std::string> differences(const Experiment& one, const Experiment& other);

// "a1" for agent 0, and "a1.alpha" for one of its settings.
std::string agent_key(int agent);
std::string agent_key(int agent, const Setting& setting);
// "alpha" of "a1.alpha", and of "alpha".
std::string_view without_agent(std::string_view key);

// The settings of all a lab's kinds of agent, each once.
Settings agent_settings(const Lab& lab);
// Those of them that every kind has.
Settings shared_settings(const Lab& lab);
// All of them, and the parameters that its agents declare.
Settings agent_settings(const Experiment& experiment);

}  // namespace lslab
