// Finds each agent's best value of a setting on one seed, to be reported on another: the best of
// several noisy results is better than its setting deserves.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "experiment/standings.h"
#include "experiment/sweep.h"

namespace lslab {

// For each point of a sweep, each agent's standing. Empty for a point that is not finished.
using SweepStandings = std::vector<std::vector<Standing>>;

template <class Holds>
bool any_standing(const SweepStandings& standings, Holds holds) {
  return std::ranges::any_of(standings,
                             [&](const auto& point) { return std::ranges::any_of(point, holds); });
}

// Half of all seeds away, so that those that people try next are fresh too. Twice is the same.
Experiment on_other_seed(Experiment experiment);

// The sweep to tune `experiment` with. With no axes, each agent gets the candidates of its main
// setting, with its present value among them. Throws an InputError.
Sweep tuning_sweep(const Experiment& experiment, const std::vector<std::string>& axes);

// Among the finished points. None if they are all the same for this agent.
std::optional<int> best_point(const Sweep& sweep, const SweepStandings& standings, int agent,
                              Estimate Standing::* figure = &Standing::mean);

// Whether a better value may lie beyond those tried.
bool is_at_edge(const Sweep& sweep, int point, int agent = 0);

// The experiment on its own seed, with each agent at its best point.
Experiment tuned(const Sweep& sweep, const SweepStandings& standings);

// The link that opens it in the page.
std::string tuning_link(const Sweep& tuning);

}  // namespace lslab
