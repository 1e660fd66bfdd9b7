#include "app/guide.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

// Beside the settings. docs/teaching.md says what each is.
std::vector<std::string> controls_of(const Experiment& experiment) {
  std::vector<std::string> all{"view"};
  if (experiment.agents.empty()) {
    all.insert(all.end(), {"a", "b", "c", "d", "symmetry", "exclusivity", "rarity", "participant"});
    return all;
  }
  all.insert(all.end(),
             {"play", "step-once", "speed", "measure", std::string(experiment.lab->period)});
  for (const Setting* setting : experiment.values.settings()) all.emplace_back(setting->key);
  for (const Setting* setting : agent_settings(*experiment.lab)) all.emplace_back(setting->key);
  return all;
}

bool is_of_one_agent(const Experiment& experiment, std::string_view key) {
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    for (const Setting* setting : experiment.agents[agent].values.settings()) {
      if (agent_key(agent, *setting) == key) return true;
    }
  }
  return false;
}

}  // namespace

Guide guide_for(const Experiment& experiment, std::string_view show, std::string_view control) {
  const bool game = experiment.lab->name == "bandit" && lowercased(trimmed(show)) == "game";
  Guide guide{experiment.lab, game ? Panels{} : read_panels({"data-show", std::string(show)}), game,
              std::string(control)};
  const auto own = panels_of(*experiment.lab);
  if (guide.shown.bits.none()) guide.shown.bits.set();
  if (std::ranges::none_of(own, [&](Panel panel) { return guide.shown.has(panel); }))
    throw bad_value("data-show", show, tr("panels that lab={} has", experiment.lab->name));

  // "view/Compare" is one button of "view".
  const std::string whole(control.substr(0, control.find('/')));
  const auto controls = controls_of(experiment);
  if (!control.empty() && std::ranges::count(controls, whole) == 0 &&
      !is_of_one_agent(experiment, whole))
    throw bad_value("data-point", control, either_of(controls));
  return guide;
}

}  // namespace lslab
