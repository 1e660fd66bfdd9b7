#include "experiment/experiment.h"

#include <fmt/format.h>

#include <algorithm>
#include "core/language.h"
#include "formula/typed_settings.h"

namespace lslab {
namespace {

bool varies_among(std::span<const AgentChoice> agents, const Setting& setting) {
  std::vector<Value> in_use;
  for (const AgentChoice& agent : agents) {
    if (agent.values.uses(setting)) in_use.push_back(agent.values[setting]);
  }
  return std::ranges::adjacent_find(in_use, std::not_equal_to()) != in_use.end();
}

}  // namespace

std::string AgentChoice::title() const {
  const bool is_named = values.has(kAgentName) && !values.text(kAgentName).empty();
  return is_named ? values.text(kAgentName) : std::string(tr(kind->title));
}

AgentChoice& Experiment::add(AgentChoice agent) {
  if (agent_count() == kMostAgents)
    throw InputError(tr("An experiment has at most {} agents.", kMostAgents));
  return agents.emplace_back(std::move(agent));
}

Random Experiment::random_for_run(int run) const {
  return Random(mix(static_cast<std::uint64_t>(values.number(kSeed)), run));
}

const Value* Experiment::common_value(const Setting& setting) const {
  const Value* common = nullptr;
  for (const AgentChoice& agent : agents) {
    if (!agent.values.has(setting)) continue;
    if (common != nullptr && *common != agent.values[setting]) return nullptr;
    common = &agent.values[setting];
  }
  return common;
}

std::vector<std::string> Experiment::labels() const {
  // Where one setting varies it is the subject, and all its values are named. Where several do,
  // defaults go without saying.
  Settings varying = agent_settings(*this);
  std::erase_if(varying, [&](const Setting* setting) {
    return setting->is_text() || !varies_among(agents, *setting);
  });
  std::vector<std::string> plain;
  for (const AgentChoice& agent : agents) {
    std::string label = agent.title();
    for (const Setting* setting : varying) {
      if (!agent.values.uses(*setting)) continue;
      if (varying.size() > 1 && agent.values[*setting] == setting->default_value()) continue;
      label += fmt::format(" {}={}", setting->symbol.empty() ? setting->key : tr(setting->symbol),
                           to_text(agent.values[*setting]));
    }
    for (const Setting* setting : agent.kind->settings) {
      if (agent.values.is_privileged(*setting)) label = tr("{} (privileged)", label);
    }
    plain.push_back(label);
  }
  std::vector<std::string> labels = plain;
  for (int i = 0; i < agent_count(); ++i) {
    if (std::ranges::count(plain, plain[i]) > 1) labels[i] += fmt::format(" ({})", agent_key(i));
  }
  return labels;
}

std::vector<std::string> differences(const Experiment& one, const Experiment& other) {
  std::vector<std::string> found;
  const auto note = [&](std::string_view key, const Value& value) {
    found.push_back(fmt::format("{}={:.24}", key, to_text(value)));
  };
  for (const Setting* setting : one.values.settings()) {
    if (!other.values.has(*setting) || one.values[*setting] != other.values[*setting])
      note(setting->key, one.values[*setting]);
  }
  for (const Setting* setting : agent_settings(one)) {
    for (int i = 0; i < std::min(one.agent_count(), other.agent_count()); ++i) {
      const Values& ours = one.agents[i].values;
      const Values& theirs = other.agents[i].values;
      if (!ours.has(*setting) || !theirs.has(*setting) || ours[*setting] == theirs[*setting])
        continue;
      const bool common = one.common_value(*setting) != nullptr;
      note(common ? std::string(setting->key) : agent_key(i, *setting), ours[*setting]);
      if (common) break;
    }
  }
  if (!std::ranges::equal(one.agents, other.agents, {}, &AgentChoice::kind, &AgentChoice::kind))
    found.emplace_back(tr("other agents"));
  return found;
}

std::string agent_key(int agent) { return fmt::format("a{}", agent + 1); }

std::string agent_key(int agent, const Setting& setting) {
  return fmt::format("{}.{}", agent_key(agent), setting.key);
}

std::string_view without_agent(std::string_view key) {
  return key.starts_with(Values::kParameter) ? key : key.substr(key.find('.') + 1);
}

Settings shared_settings(const Lab& lab) {
  Settings shared = agent_settings(lab);
  std::erase_if(shared, [&](const Setting* setting) {
    return std::ranges::any_of(lab.agent_kinds, [&](const AgentInfo* kind) {
      return find_setting(kind->settings, setting->key) == nullptr;
    });
  });
  return shared;
}

Settings agent_settings(const Experiment& experiment) {
  Settings all = agent_settings(*experiment.lab);
  for (const AgentChoice& agent : experiment.agents) {
    for (const Setting* parameter : agent.values.parameters()) {
      if (find_setting(all, parameter->key) == nullptr) all.push_back(parameter);
    }
  }
  return all;
}

Settings agent_settings(const Lab& lab) {
  Settings all;
  for (const AgentInfo* kind : lab.agent_kinds) {
    for (const Setting* setting : kind->settings) {
      if (find_setting(all, setting->key) == nullptr) all.push_back(setting);
    }
  }
  return all;
}

}  // namespace lslab
