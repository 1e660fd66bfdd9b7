#include "experiment/tuning.h"

#include <algorithm>
#include "core/language.h"
#include "experiment/view_keys.h"

namespace lslab {

Experiment on_other_seed(Experiment experiment) {
  const auto seed = static_cast<std::uint32_t>(experiment.values.number(kSeed));
  experiment.values.set(kSeed, static_cast<double>(seed ^ 0x8000'0000U));
  return experiment;
}

Sweep tuning_sweep(const Experiment& experiment, std::vector<std::string> axes) {
  if (axes.empty()) axes.push_back(usual_axis(experiment));
  Sweep sweep(on_other_seed(experiment), axes);
  for (const SweepAxis& axis : sweep.axes()) {
    if (experiment.values.has(*axis.setting)) {
      throw InputError(tr("Cannot tune {}: all agents share it. Sweep over it instead.", axis.key));
    }
  }
  return sweep;
}

std::optional<int> best_point(const Sweep& sweep, const SweepStandings& standings, int agent,
                              Estimate Standing::* figure) {
  const double sign = sweep.base().lab->lower_is_better ? 1 : -1;
  const auto loss = [&](int point) { return sign * (standings[point][agent].*figure).mean; };
  std::vector<int> finished;
  for (int point = 0; point < sweep.size(); ++point) {
    if (!standings[point].empty()) finished.push_back(point);
  }
  if (finished.empty()) return std::nullopt;
  const auto [best, worst] = std::ranges::minmax(finished, {}, loss);
  return loss(best) < loss(worst) || sweep.size() == 1 ? std::optional(best) : std::nullopt;
}

bool is_at_edge(const Sweep& sweep, int point) {
  const std::array places{point / sweep.inner_size(), point % sweep.inner_size()};
  for (std::size_t i = 0; i < sweep.axes().size(); ++i) {
    const SweepAxis& axis = sweep.axes()[i];
    const Value& value = axis.values[places.at(i)];
    const double* number = std::get_if<double>(&value);
    if (number == nullptr || axis.size() == 1) continue;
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

std::string tuning_link(const Sweep& tuning) {
  return to_link(on_other_seed(tuning.base()), {PageView::kTune, tuning.axis_texts()});
}

}  // namespace lslab
