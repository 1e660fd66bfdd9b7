#include "experiment/shortest_link.h"

#include <fmt/format.h>

#include <algorithm>

#include "experiment/resolve.h"

namespace lslab {
namespace {

// The pairs that choose the lab, the preset and the kinds of agent.
Pairs skeleton(const Experiment& experiment) {
  Pairs pairs{{"v", fmt::to_string(kFormatVersion)}};
  if (experiment.lab != &default_lab()) pairs.push_back({"lab", std::string(experiment.lab->name)});

  // No key takes an agent away, so a preset with more agents cannot serve.
  if (experiment.preset != nullptr) {
    pairs.push_back({"preset", std::string(experiment.preset->name)});
    if (resolve_settings(pairs).agent_count() > experiment.agent_count()) pairs.pop_back();
  }
  const Experiment base = resolve_settings(pairs);
  if (std::ranges::equal(base.agents, experiment.agents, {}, &AgentChoice::kind,
                         &AgentChoice::kind)) {
    return pairs;
  }
  for (int i = 0; i < experiment.agent_count(); ++i) {
    pairs.push_back({agent_key(i), std::string(experiment.agents[i].kind->name)});
  }
  return pairs;
}

std::string in_link(const Setting& setting, const Value& value) {
  return setting.is_text() ? percent_encoded(to_text(value)) : to_text(value);
}

void add_agent_setting(const Experiment& experiment, const Experiment& base, const Setting& setting,
                       Pairs& pairs) {
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const Values& values = experiment.agents[i].values;
    if (!values.has(setting) || values[setting] == base.agents[i].values[setting]) continue;
    if (experiment.common_value(setting) != nullptr && !setting.is_text()) {
      pairs.push_back({std::string(setting.key), to_text(values[setting])});
      return;
    }
    pairs.push_back({agent_key(i, setting), in_link(setting, values[setting])});
  }
}

}  // namespace

std::string to_link(const Experiment& experiment) {
  Pairs pairs = skeleton(experiment);
  Experiment base = resolve_settings(pairs);
  Settings settings = experiment.lab->settings;
  std::ranges::stable_partition(settings, [](const Setting* s) { return !s->implies.empty(); });
  for (const Setting* setting : settings) {
    if (const Value& value = experiment.values[*setting]; value != base.values[*setting]) {
      pairs.push_back({std::string(setting->key), in_link(*setting, value)});
      if (!setting->implies.empty()) set_keys(base, {pairs.back()});
    }
  }
  for (const Setting* setting : agent_settings(*experiment.lab)) {
    add_agent_setting(experiment, base, *setting, pairs);
  }
  for (const Setting* parameter : experiment.values.parameters())
    pairs.push_back({std::string(parameter->key), to_text(experiment.values[*parameter])});
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const Values& values = experiment.agents[i].values;
    for (const Setting* parameter : values.parameters())
      pairs.push_back({agent_key(i, *parameter), to_text(values[*parameter])});
  }

  std::string link;
  for (const auto& [key, value] : pairs) {
    link += fmt::format("{}{}={}", link.empty() ? '#' : '&', key, value);
  }
  return link;
}

}  // namespace lslab
