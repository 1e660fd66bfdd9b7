#include "experiment/link_checks.h"

#include <algorithm>
#include <set>

#include "core/language.h"
#include "formula/typed_settings.h"

namespace lslab {
namespace {

std::string key_of(const Pair& pair) { return tidied(pair).key; }

bool is_given(const Pairs& pairs, std::string_view key) {
  return std::ranges::count(pairs, key, key_of) > 0;
}

}  // namespace

bool is_bare(const Pairs& pairs) {
  return std::ranges::all_of(pairs, [](const Pair& pair) {
    return key_of(pair) == "v" || is_surrounding_key(key_of(pair));
  });
}

Pairs unless_bare_lesson(Pairs pairs) {
  if (is_bare(pairs) && is_given(pairs, "lesson")) {
    throw InputError(
        "This link names a lesson and no experiment. Open it in the page, close the lesson, and "
        "copy the link again.");
  }
  return pairs;
}

bool is_many_experiments(const ViewKeys& keys) {
  return keys.view == PageView::kSweep || keys.view == PageView::kTune;
}

void check_one_experiment(const ViewKeys& keys) {
  if (!is_many_experiments(keys)) return;
  throw InputError(
      fmt::format("This is a link for \"lslab {}\". To run only the experiment that it starts "
                  "from, add view=watch.",
                  keys.view.id));
}

std::vector<std::string> unheard_keys(const Experiment& experiment, const Pairs& pairs) {
  std::vector<std::string> notices{experiment.lab->notice(experiment)};
  std::erase(notices, "");
  for (const Setting* setting : agent_settings(*experiment.lab)) {
    if (!is_given(pairs, setting->key) || experiment.values.has(*setting)) continue;
    std::vector<std::string> stronger;
    int owners = 0;
    for (int agent = 0; agent < experiment.agent_count(); ++agent) {
      owners += int{experiment.agents[agent].values.has(*setting)};
      if (is_given(pairs, agent_key(agent, *setting)))
        stronger.push_back(agent_key(agent, *setting));
    }
    if (owners == 0) {
      notices.push_back(tr("{} has no effect: none of these agents has it.", setting->key));
    } else if (owners == std::ssize(stronger)) {
      notices.push_back(tr("{} has no effect: each agent has its own, such as {}.", setting->key,
                           stronger.front()));
    }
  }
  return notices;
}

std::vector<std::string> idle_keys(const Experiment& experiment, const Pairs& pairs) {
  std::set<std::string> idle;
  std::set<std::string> used;
  const auto sort_out = [&](const Values& values, const std::string& prefix) {
    for (const Setting* setting : values.settings()) {
      const bool is_used =
          setting->is_parameter() ? mentions(values, setting->label) : values.uses(*setting);
      auto& keys = is_used ? used : idle;
      keys.insert({std::string(setting->key), prefix + std::string(setting->key)});
    }
  };
  sort_out(experiment.values, "");
  for (int agent = 0; agent < experiment.agent_count(); ++agent)
    sort_out(experiment.agents[agent].values, agent_key(agent) + ".");

  std::vector<std::string> notices = unheard_keys(experiment, pairs);
  for (const std::string& key : idle) {
    if (!used.contains(key) && is_given(pairs, key))
      notices.push_back(fmt::format("{} has no effect with these other settings.", key));
  }
  return notices;
}

}  // namespace lslab
