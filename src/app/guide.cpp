#include "app/guide.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "experiment/causal/causal_lab.h"
#include "experiment/link.h"
#include "experiment/sweep.h"

namespace lslab {
namespace {

// Beside the settings. docs/teaching.md says what each is.
std::vector<std::string> controls_of(const Experiment& experiment) {
  std::vector<std::string> all;
  if (experiment.values.has(kTable)) {
    all = {"a", "b", "c", "d", "symmetry", "exclusivity", "rarity", "participant/start"};
    for (const std::string_view title : kViewTitles) all.push_back(fmt::format("view/{}", title));
    return all;
  }
  all = {"play", "step-once", "speed", std::string(experiment.lab->period)};
  for (const ViewName view : views_of(*experiment.lab))
    all.push_back("view/" + capitalised(kViewWords.at(static_cast<std::size_t>(view))));
  for (const Measure& measure : experiment.lab->measures)
    all.push_back(fmt::format("measure/{}", measure.title));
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

  const auto controls = controls_of(experiment);
  if (!control.empty() && std::ranges::count(controls, control) == 0 &&
      !is_of_one_agent(experiment, control))
    throw bad_value("data-point", control, either_of(controls));
  return guide;
}

void check_step_of_lesson(std::string_view link, std::string_view show, std::string_view control,
                          std::string_view value) {
  const Pairs pairs = parse_pairs(link);
  Experiment experiment = resolve(pairs);
  const ViewKeys keys = view_keys(*experiment.lab, pairs);
  if (!keys.over.empty()) const Sweep checked(experiment, keys.over);
  guide_for(experiment, show, control);
  const bool is_setting = find_setting(experiment.lab->settings, control) != nullptr ||
                          find_setting(agent_settings(*experiment.lab), control) != nullptr ||
                          is_of_one_agent(experiment, control);
  if (is_setting && !value.empty())
    set_keys(experiment, {{std::string(control), std::string(value)}});
}

}  // namespace lslab
