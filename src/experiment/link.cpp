#include "experiment/link.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char* const digits = text.data() + i + 1;
    unsigned char byte = 0;
    const bool escaped = text[i] == '%' && i + 2 < text.size() &&
                         std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += escaped ? static_cast<char>(byte) : text[i];
    i += escaped ? 2 : 0;
  }
  return decoded;
}

std::string_view fragment_of(std::string_view text) {
  if (const auto hash = text.find('#'); hash != std::string_view::npos) {
    // A sentence or a Markdown link round it may have lent it an ending.
    text.remove_prefix(hash + 1);
    return text.substr(0, text.find_last_not_of(".,;:!?)]> \n") + 1);
  }
  const bool bare_address = text.find("://") < text.find('=') && text.find('=') > text.size();
  return bare_address ? "" : text;
}

// The pairs that choose the lab, the preset and the kinds of agent.
Pairs skeleton(const Experiment& experiment) {
  Pairs pairs{{"v", fmt::to_string(kFormatVersion)}};
  if (experiment.lab != labs().front()) pairs.push_back({"lab", std::string(experiment.lab->name)});

  // No key takes an agent away, so a preset with more agents cannot serve.
  if (experiment.preset != nullptr) {
    pairs.push_back({"preset", std::string(experiment.preset->name)});
    if (resolve(pairs).agent_count() > experiment.agent_count()) pairs.pop_back();
  }
  const Experiment base = resolve(pairs);
  if (std::ranges::equal(base.agents, experiment.agents, {}, &AgentChoice::kind,
                         &AgentChoice::kind)) {
    return pairs;
  }
  for (int i = 0; i < experiment.agent_count(); ++i) {
    pairs.push_back({agent_key(i), std::string(experiment.agents[i].kind->name)});
  }
  return pairs;
}

void add_agent_setting(const Experiment& experiment, const Experiment& base, const Setting& setting,
                       Pairs& pairs) {
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const Values& values = experiment.agents[i].values;
    if (!values.has(setting) || values[setting] == base.agents[i].values[setting]) continue;
    if (experiment.common_value(setting) != nullptr) {
      pairs.push_back({std::string(setting.key), to_text(values[setting])});
      return;
    }
    pairs.push_back({agent_key(i, setting), to_text(values[setting])});
  }
}

}  // namespace

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char c : text) {
    const bool safe = c < 128 && std::isalnum(c) != 0;
    encoded += safe ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return encoded;
}

Pairs parse_pairs(std::string_view text) {
  if (text.size() > kLongestLink) {
    throw InputError(tr("The link is {} long, and the limit is {} kB.",
                        counted(std::ssize(text), "byte"), kLongestLink / 1000));
  }
  Pairs pairs;
  for (text = fragment_of(text); !text.empty();) {
    std::string_view part = text.substr(0, text.find('&'));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    if (part.starts_with("amp;")) part.remove_prefix(4);  // copied out of HTML
    if (trimmed(part).empty()) continue;
    if (part == "embed") part = "embed=1";
    const auto equals = part.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(
          tr("{} has no value: write key=value, and join pairs with &. In a title, write & as %26.",
             quoted_input(percent_decoded(part))));
    }
    pairs.push_back(
        {percent_decoded(part.substr(0, equals)), percent_decoded(part.substr(equals + 1))});
  }
  return pairs;
}

std::string to_link(const Experiment& experiment) {
  Pairs pairs = skeleton(experiment);
  Experiment base = resolve(pairs);
  Settings settings = experiment.lab->settings;
  std::ranges::stable_partition(settings, [](const Setting* s) { return !s->implies.empty(); });
  for (const Setting* setting : settings) {
    if (const Value& value = experiment.values[*setting]; value != base.values[*setting]) {
      pairs.push_back({std::string(setting->key), to_text(value)});
      if (!setting->implies.empty()) set_keys(base, {pairs.back()});
    }
  }
  for (const Setting* setting : agent_settings(*experiment.lab)) {
    add_agent_setting(experiment, base, *setting, pairs);
  }
  std::string link;
  for (const auto& [key, value] : pairs) {
    link += fmt::format("{}{}={}", link.empty() ? '#' : '&', key, value);
  }
  return link;
}

}  // namespace lslab
