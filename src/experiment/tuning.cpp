#include "experiment/tuning.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include "core/language.h"
#include "core/text.h"
#include "experiment/view_keys.h"

namespace lslab {

namespace {

// Its present value stands in for the nearest, so that every agent has as many tries.
std::string candidates_for(const AgentChoice& agent, const Setting& setting) {
  std::vector<Value> values;
  for (const std::string_view text : split(setting.candidates, ','))
    values.push_back(setting.parse(setting.key, text));
  const Value& present = agent.values[setting];
  const double* const number = std::get_if<double>(&present);
  const auto distance = [&](const Value& value) {
    return std::abs(std::get<double>(value) - *number);
  };
  *(number != nullptr ? std::ranges::min_element(values, {}, distance) : values.begin()) = present;

  std::string text;
  for (const Value& value : values) text += (text.empty() ? "" : ",") + to_text(value);
  return fmt::format("{}={}", setting.key, text);
}

Sweep usual_tuning(const Experiment& experiment) {
  std::vector<std::string> axes;
  for (const AgentChoice& agent : experiment.agents) {
    const Setting* const setting = main_setting(agent);
    if (setting == nullptr)
      throw InputError(
          tr("{} has no usual setting to tune. Name one to try.", tr(agent.kind->title)));
    axes.push_back(candidates_for(agent, *setting));
  }
  if (std::ranges::adjacent_find(axes, std::not_equal_to()) == axes.end()) {
    axes.resize(1);
    return {experiment, axes};
  }
  for (int agent = 0; agent < std::ssize(axes); ++agent)
    axes[agent].insert(0, agent_key(agent) + ".");
  return Sweep::agent_by_agent(experiment, axes);
}

}  // namespace

Experiment on_other_seed(Experiment experiment) {
  const auto seed = static_cast<std::uint32_t>(experiment.values.number(kSeed));
  experiment.values.set(kSeed, static_cast<double>(seed ^ 0x8000'0000U));
  return experiment;
}

Sweep tuning_sweep(const Experiment& experiment, const std::vector<std::string>& axes) {
  if (axes.empty()) return usual_tuning(on_other_seed(experiment));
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

bool is_at_edge(const Sweep& sweep, int point, int agent) {
  const std::array places{point / sweep.inner_size(), point % sweep.inner_size()};
  for (std::size_t i = 0; i < sweep.axes_of(agent).size(); ++i) {
    const SweepAxis& axis = sweep.axes_of(agent)[i];
    const double* number = std::get_if<double>(&axis.values[places.at(i)]);
    if (number == nullptr || axis.size() == 1) continue;
    Interval tried{*number, *number};
    for (const Value& value : axis.values) {
      if (const double* other = std::get_if<double>(&value))
        tried = {std::min(tried.low, *other), std::max(tried.high, *other)};
    }
    const Range& range = *axis.setting->range;
    if ((*number == tried.low && *number > range.min) ||
        (*number == tried.high && *number < range.max))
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
