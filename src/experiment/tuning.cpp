#include "experiment/tuning.h"

#include <fmt/format.h>

#include <algorithm>

namespace lslab {
namespace {

bool affects(const Sweep& sweep, int agent) {
  return std::ranges::any_of(sweep.axes(), [&](const SweepAxis& axis) {
    const bool everyones = axis.key == axis.setting->key;
    return sweep.base().values.has(*axis.setting) ||
           (sweep.base().agents[agent].values.has(*axis.setting) &&
            (everyones || axis.key == agent_key(agent, *axis.setting)));
  });
}

}  // namespace

Experiment on_other_seed(Experiment experiment) {
  const auto seed = static_cast<std::uint32_t>(experiment.values.number(kSeed));
  experiment.values.set(kSeed, static_cast<double>(seed ^ 0x8000'0000U));
  return experiment;
}

Sweep tuning_sweep(const Experiment& experiment, std::vector<std::string> axes) {
  if (axes.empty()) {
    const Setting* alpha = find_setting(sweepable_settings(experiment), "alpha");
    if (alpha == nullptr)
      throw InputError(
          "None of these agents has alpha. Name what to tune, as in --over epsilon=0.01,0.1.");
    axes.push_back(suggested_axis(*alpha));
  }
  Sweep sweep(on_other_seed(experiment), axes);
  for (const SweepAxis& axis : sweep.axes()) {
    if (experiment.values.has(*axis.setting)) {
      throw InputError(
          fmt::format("Cannot tune {}: all agents share it. Sweep over it instead.", axis.key));
    }
  }
  return sweep;
}

std::optional<int> best_point(const Sweep& sweep, const SweepStandings& standings, int agent,
                              Estimate Standing::* figure) {
  if (!affects(sweep, agent)) return std::nullopt;
  const double sign = sweep.base().lab->lower_is_better ? 1 : -1;
  const auto loss = [&](int point) { return sign * (standings[point][agent].*figure).mean; };
  std::optional<int> best;
  for (int point = 0; point < sweep.size(); ++point) {
    if (!standings[point].empty() && (!best || loss(point) < loss(*best))) best = point;
  }
  return best;
}

bool is_at_edge(const Sweep& sweep, int point) {
  const std::array places{point / sweep.inner_size(), point % sweep.inner_size()};
  for (std::size_t i = 0; i < sweep.axes().size(); ++i) {
    const SweepAxis& axis = sweep.axes()[i];
    const Value& value = axis.values[places.at(i)];
    const double* number = std::get_if<double>(&value);
    if (number == nullptr) continue;
    const auto [least, most] = std::ranges::minmax(axis.values);
    const Range& range = *axis.setting->range;
    if ((value == least && *number > range.min) || (value == most && *number < range.max))
      return true;
  }
  return false;
}

Experiment tuned(const Sweep& sweep, const SweepStandings& standings) {
  Experiment experiment = on_other_seed(sweep.base());
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    if (const auto best = best_point(sweep, standings, agent))
      experiment.agents[agent] = sweep.at(*best).agents[agent];
  }
  return experiment;
}

}  // namespace lslab
