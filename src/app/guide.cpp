#include "app/guide.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "experiment/link.h"
#include "experiment/sweep.h"

namespace lslab {
namespace {

struct Pointable {
  std::string id;
  std::optional<Panel> panel;   // a setting needs none
  std::vector<PageView> views;  // that have it, unless all do
};

// Beside each agent's own settings. docs/teaching.md says what each is.
std::vector<Pointable> controls_of(const Lab& lab) {
  std::vector<Pointable> all;
  for (const auto& [id, panel, view] : lab.lessons.controls)
    all.push_back({std::string(id), panel, {view}});
  if (lab.has(Panel::kTransport)) {
    for (const std::string_view id :
         std::to_array<std::string_view>({"play", "step-once", "speed", lab.period.id}))
      all.push_back({std::string(id), Panel::kTransport, {PageView::kWatch, PageView::kInside}});
  }
  for (const PageView view : lab.views)
    all.push_back({fmt::format("view/{}", view.id), Panel::kViews});
  for (const Measure& measure : lab.measures)
    all.push_back({fmt::format("measure/{}", measure.key), Panel::kCurves});
  for (const Settings& settings : {lab.settings, agent_settings(lab)}) {
    for (const Setting* setting : settings) {
      if (!setting->cosmetic) all.push_back({std::string(setting->key)});
    }
  }
  return all;
}

std::string control_id(const Lab& lab, std::string_view name) {
  const auto alias = std::ranges::find(lab.lessons.aliases, name, &ControlAlias::name);
  return alias != lab.lessons.aliases.end() ? std::string(alias->id) : lowercased(name);
}

bool is_of_one_agent(const Experiment& experiment, std::string_view key) {
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    for (const Setting* setting : experiment.agents[agent].values.settings()) {
      if (agent_key(agent, *setting) == key) return true;
    }
  }
  return false;
}

// A lab with no runs has its view among its settings.
std::string view_shown(const Experiment& experiment, const ViewKeys& keys) {
  const Setting* const setting = find_setting(experiment.lab->settings, "view");
  return setting != nullptr ? to_text(experiment.values[*setting]) : std::string(keys.view.id);
}

bool is_on_screen(const Experiment& experiment, const ViewKeys& keys, const std::string& id) {
  if (const Setting* setting = find_setting(agent_settings(*experiment.lab), id)) {
    return std::ranges::any_of(
        experiment.agents, [&](const AgentChoice& agent) { return agent.values.has(*setting); });
  }
  const auto controls = controls_of(*experiment.lab);
  const auto found = std::ranges::find(controls, id, &Pointable::id);
  return found == controls.end() || found->views.empty() ||
         std::ranges::count(found->views, view_shown(experiment, keys), &PageView::id) > 0;
}

}  // namespace

Guide guide_for(const Experiment& experiment, std::string_view show, std::string_view control) {
  const Lab& lab = *experiment.lab;
  Guide guide{.lab = &lab, .control = control_id(lab, control)};
  for (const Activity& activity : lab.lessons.activities) {
    if (activity.id == lowercased(trimmed(show))) guide.activity = &activity;
  }
  if (guide.activity == nullptr) guide.shown = read_panels({"data-show", std::string(show)});
  if (guide.shown.all.empty()) guide.shown.all.assign(lab.panels.begin(), lab.panels.end());
  if (std::ranges::none_of(lab.panels, [&](Panel panel) { return guide.shown.has(panel); }))
    throw bad_value("data-show", show, tr("panels that lab={} has", lab.name));

  const auto controls = controls_of(lab);
  const auto found = std::ranges::find(controls, guide.control, &Pointable::id);
  if (found != controls.end() && found->panel && !guide.shown.has(*found->panel))
    guide.shown.all.push_back(*found->panel);
  if (control.empty() || found != controls.end() || is_of_one_agent(experiment, guide.control))
    return guide;
  std::vector<std::string> ids(controls.size());
  std::ranges::transform(controls, ids.begin(), &Pointable::id);
  throw bad_value("data-point", control, either_of(ids));
}

void check_step_of_lesson(std::string_view link, std::string_view show, std::string_view control,
                          std::string_view value) {
  const Pairs pairs = parse_pairs(link);
  Experiment experiment = resolve(pairs);
  const ViewKeys keys = view_keys(*experiment.lab, pairs);
  if (!keys.over.empty()) const Sweep checked(experiment, keys.over);
  const std::string id = guide_for(experiment, show, control).control;
  const bool is_setting = find_setting(experiment.lab->settings, id) != nullptr ||
                          find_setting(agent_settings(*experiment.lab), id) != nullptr ||
                          is_of_one_agent(experiment, id);
  if (!is_on_screen(experiment, keys, id))
    throw bad_value("data-point", control, N_("a control that the step's link shows"));
  if (value.empty()) return;
  if (is_setting) return set_keys(experiment, {{id, std::string(value)}});
  if (!to_number(value)) throw bad_value("data-value", value, N_("a number, or empty"));
}

}  // namespace lslab
