#include "experiment/resolve.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/language.h"
#include "core/text.h"
#include "formula/typed_settings.h"

namespace lslab {
namespace {

// "a2.alpha" is {1, "alpha"}, and "a2" is {1, none}.
struct AgentKey {
  int agent;
  std::optional<std::string_view> setting;
};

InputError bad_key(const Pair& pair, std::string_view why) {
  return InputError{
      tr("{} cannot be set to {}: {}.", quoted_input(pair.key), quoted_input(pair.value), tr(why))};
}

std::optional<AgentKey> as_agent_key(const Pair& pair) {
  const std::string_view key = pair.key;
  const std::string_view head = key.substr(0, key.find('.'));
  if (head.size() < 2 || head[0] != 'a' || head.find_first_not_of("0123456789", 1) < head.size()) {
    return std::nullopt;
  }
  for (int agent = 0; agent < kMostAgents; ++agent) {
    if (head != agent_key(agent)) continue;
    return AgentKey{agent, head == key ? std::nullopt : std::optional(key.substr(head.size() + 1))};
  }
  throw bad_key(pair, tr("agents are numbered from a1 to a{}", kMostAgents));
}

template <class T>
const T* address(const T& item) {
  return &item;
}
template <class T>
const T* address(const T* item) {
  return item;
}

// The lab, preset or kind of agent that a pair's value names.
template <class Items>
auto named(const Items& items, const Pair& pair) {
  std::vector<std::string> names;
  for (const auto& item : items) {
    if (address(item)->name == lowercased(pair.value)) return address(item);
    names.emplace_back(address(item)->name);
  }
  throw bad_value(pair.key, pair.value, either_of(names));
}

std::vector<std::string> keys_of(const Settings& settings) {
  std::vector<std::string> keys;
  for (const Setting* setting : settings) keys.emplace_back(setting->key);
  return keys;
}

// Removes `key`, and returns its last pair.
std::optional<Pair> take(Pairs& pairs, std::string_view key) {
  std::optional<Pair> last;
  for (const Pair& pair : pairs) {
    if (pair.key == key) last = pair;
  }
  std::erase_if(pairs, [&](const Pair& pair) { return pair.key == key; });
  return last;
}

using Kinds = std::array<const AgentInfo*, kMostAgents>;

void name_kinds(const Lab& lab, const Pairs& pairs, Kinds& kinds) {
  for (const Pair& pair : pairs) {
    const auto key = as_agent_key(pair);
    if (key && lab.agent_kinds.empty()) throw bad_key(pair, N_("this lab has no agents"));
    if (key && !key->setting) kinds.at(key->agent) = named(lab.agent_kinds, pair);
  }
}

std::vector<AgentChoice> choose_agents(const Lab& lab, const Pairs& preset, const Pairs& given) {
  const auto names_first = [](const Pairs& pairs) {
    return std::ranges::find(pairs, "a1", &Pair::key) != pairs.end();
  };
  Kinds kinds{};
  if (!names_first(preset) && !names_first(given)) {
    name_kinds(lab, parse_pairs(lab.defaults.keys), kinds);
  }
  name_kinds(lab, preset, kinds);
  name_kinds(lab, given, kinds);

  std::vector<AgentChoice> agents;
  for (int i = 0; i < kMostAgents; ++i) {
    if (kinds.at(i) == nullptr) continue;
    if (const int next = static_cast<int>(agents.size()); next != i) {
      throw bad_key({agent_key(i), std::string(kinds.at(i)->name)},
                    tr("agents are numbered without gaps, and {} is missing", agent_key(next)));
    }
    agents.emplace_back(*kinds.at(i));
  }
  return agents;
}

// Returns whether the key is a parameter's, and `values` have a formula to take it.
bool set_if_parameter(Values& values, const Pair& pair) {
  const std::string_view key = without_agent(pair.key);
  if (!key.starts_with(Values::kParameter) || !values.has_formula()) return false;
  values.set_parameter(pair.key, key.substr(Values::kParameter.size()), pair.value);
  return true;
}

void set_unprefixed(Experiment& experiment, const Pair& pair) {
  const Lab& lab = *experiment.lab;
  if (pair.key.starts_with(Values::kParameter)) {
    bool taken = set_if_parameter(experiment.values, pair);
    for (AgentChoice& agent : experiment.agents) taken |= set_if_parameter(agent.values, pair);
    if (!taken) throw bad_key(pair, N_("a parameter belongs to a formula, and there is none"));
    return;
  }
  if (const Setting* setting = find_setting(lab.settings, pair.key)) {
    experiment.values.set(*setting, setting->parse(pair.key, pair.value));
    return;
  }
  const Settings of_agents = agent_settings(lab);
  const Setting* setting = find_setting(of_agents, pair.key);
  if (setting == nullptr) {
    std::vector<std::string> keys{"v", "lab", "preset"};
    if (!lab.agent_kinds.empty()) keys.insert(keys.end(), {"a1", std::string(tr("a2 and so on"))});
    for (const Settings& settings : {lab.settings, of_agents}) {
      std::ranges::copy(keys_of(settings), std::back_inserter(keys));
    }
    throw bad_key(pair, tr("there is no such key in lab={}. Use {}", lab.name, either_of(keys)));
  }
  const Value value = setting->parse(pair.key, pair.value);
  for (AgentChoice& agent : experiment.agents) {
    if (agent.values.has(*setting)) agent.values.set(*setting, value);
  }
}

enum class Source : std::uint8_t { kPreset, kUser };

void set_prefixed(Experiment& experiment, const Pair& pair, Source source) {
  const auto key = as_agent_key(pair);
  if (!key || !key->setting) return;
  if (key->agent >= experiment.agent_count()) {
    throw bad_key(
        pair, tr("the experiment has {}. Add one with {}=KIND",
                 counted(experiment.agent_count(), "agent"), agent_key(experiment.agent_count())));
  }
  AgentChoice& agent = experiment.agents[key->agent];
  if (set_if_parameter(agent.values, pair)) return;
  if (const Setting* setting = find_setting(agent.kind->settings, *key->setting)) {
    agent.values.set(*setting, setting->parse(pair.key, pair.value));
  } else if (source == Source::kUser) {  // a preset's agent may have been given another kind
    throw bad_key(pair, tr("{} is {}, which takes {}", agent_key(key->agent), agent.kind->name,
                           either_of(keys_of(agent.kind->settings))));
  }
}

// A word that brings other keys along goes first, so that keys beside it win.
void set_implied(Experiment& experiment, const Pairs& pairs) {
  for (const Setting* setting : experiment.lab->settings) {
    const auto last = std::ranges::find(pairs.rbegin(), pairs.rend(), setting->key, &Pair::key);
    if (setting->implies.empty() || last == pairs.rend()) continue;
    const int before = experiment.values.choice(*setting);
    set_unprefixed(experiment, *last);
    // What differs from the last word's keys was chosen by somebody, and stays.
    Experiment usual = experiment;
    for (const Pair& pair : parse_pairs(setting->implies[before])) set_unprefixed(usual, pair);
    for (const Pair& pair : parse_pairs(setting->implies[experiment.values.choice(*setting)])) {
      const Setting& implied = *find_setting(experiment.lab->settings, pair.key);
      if (experiment.values[implied] == usual.values[implied]) set_unprefixed(experiment, pair);
    }
  }
}

void set_all(Experiment& experiment, const Pairs& pairs, Source source) {
  set_implied(experiment, pairs);
  for (const Pair& pair : pairs) {
    if (!as_agent_key(pair)) set_unprefixed(experiment, pair);
  }
  for (const Pair& pair : pairs) set_prefixed(experiment, pair, source);
}

Experiment resolve_in(const Lab& lab, Pairs pairs, OtherKeys take_others) {
  if (take_others != nullptr) take_others(lab, pairs);
  const auto preset_pair = take(pairs, "preset");
  const Preset* preset = preset_pair ? named(lab.presets, *preset_pair) : nullptr;
  const Pairs preset_pairs = parse_pairs(preset != nullptr ? preset->keys : "");

  Experiment experiment{&lab, preset, Values(lab.settings),
                        choose_agents(lab, preset_pairs, pairs)};
  set_all(experiment, preset_pairs, Source::kPreset);
  set_all(experiment, pairs, Source::kUser);
  check_formulas(experiment.values, "");
  for (int agent = 0; agent < experiment.agent_count(); ++agent)
    check_formulas(experiment.agents[agent].values, agent_key(agent) + ".");
  return experiment;
}

bool fits(const Lab& lab, const Pairs& pairs, OtherKeys take_others) {
  try {
    resolve_in(lab, pairs, take_others);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// The lab is easily forgotten, so a refusal names those in which the keys make sense.
Experiment resolve_in_default_lab(const Pairs& pairs, OtherKeys take_others) {
  try {
    return resolve_in(default_lab(), pairs, take_others);
  } catch (const InputError& error) {
    std::vector<std::string> others;
    for (const Lab* lab : labs()) {
      if (fits(*lab, pairs, take_others)) others.push_back(fmt::format("lab={}", lab->name));
    }
    if (others.empty()) throw;
    throw InputError(tr("{} Did you mean to add {}?", error.what(), either_of(others)));
  }
}

}  // namespace

void check_version(std::string_view v) {
  if (v == fmt::to_string(kFormatVersion)) return;
  throw bad_value("v", v,
                  tr("{} in this release; a higher version needs a newer LS Lab", kFormatVersion));
}

const Lab& lab_named(std::string_view name) { return *named(labs(), {"lab", std::string(name)}); }

void set_keys(Experiment& experiment, const Pairs& pairs) {
  set_all(experiment, pairs, Source::kUser);
}

Experiment resolve_settings(Pairs pairs, OtherKeys take_others) {
  for (Pair& pair : pairs) pair = tidied(pair);
  if (const auto v = take(pairs, "v")) check_version(v->value);
  const auto lab_pair = take(pairs, "lab");
  Experiment experiment = lab_pair ? resolve_in(lab_named(lab_pair->value), pairs, take_others)
                                   : resolve_in_default_lab(pairs, take_others);
  experiment.lab->check_limits(experiment);
  return experiment;
}

}  // namespace lslab
