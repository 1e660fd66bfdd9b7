#include "app/app.h"

#include <fmt/format.h>

#include "experiment/link.h"

namespace lslab {
namespace {

// How many seconds of work start without asking. A link comes from somebody else.
constexpr double kPatienceForLinks = 5;
constexpr double kPatienceForEdits = 30;

Experiment plain_preset(const Lab& lab, const Preset* preset) {
  Pairs pairs{{"lab", std::string(lab.name)}};
  if (preset != nullptr) pairs.push_back({"preset", std::string(preset->name)});
  return resolve(pairs);
}

}  // namespace

App::App(int workers) : session(parse_link(""), workers) {
  load(parse_link(""), kPatienceForLinks);
}

void App::load(const Experiment& experiment, double patience) {
  session.replace(experiment, patience);
  stage = {};
  stage.show(experiment);
  learning_view = {.running_mean = experiment.preset != nullptr && experiment.preset->running_mean};
}

void App::edit(const Experiment& experiment) {
  if (experiment == this->experiment()) return;
  // Through its link, which checks the limits, so that the page shows just what a reload would.
  const Experiment linked = parse_link(to_link(experiment));
  if (linked.values[kEpisodes] != this->experiment().values[kEpisodes]) learning_view.zoom.reset();
  session.replace(linked, kPatienceForEdits);
  stage.show(linked);
}

void App::open(std::string_view link) {
  const Experiment opened = parse_link(link);
  if (opened != experiment()) load(opened, kPatienceForLinks);
}

void App::choose_preset(const Preset* preset) {
  load(plain_preset(*experiment().lab, preset), kPatienceForEdits);
}

bool App::is_unedited() const {
  return experiment() == plain_preset(*experiment().lab, experiment().preset);
}

void App::set(std::string_view key, std::string_view text) {
  Experiment next = experiment();
  set_key(next, {std::string(key), std::string(text)});
  edit(next);
}

void App::set_kind(int agent, const AgentInfo& kind) {
  Experiment next = experiment();
  const Values old = next.agents.at(agent).values;
  next.agents[agent] = AgentChoice(kind);
  for (const Setting* setting : kind.settings) {
    if (old.has(*setting)) next.agents[agent].values.set(*setting, old[*setting]);
  }
  edit(next);
}

void App::add_agent(const AgentInfo& kind) {
  Experiment next = experiment();
  if (next.agent_count() == kMostAgents) {
    throw InputError(fmt::format("An experiment has at most {} agents.", kMostAgents));
  }
  // It starts with what the others agree on, so that the comparison is fair.
  AgentChoice agent(kind);
  for (const Setting* setting : kind.settings) {
    if (const Value* common = next.common_value(*setting)) agent.values.set(*setting, *common);
  }
  next.agents.push_back(agent);
  edit(next);
}

void App::remove_agent(int agent) {
  Experiment next = experiment();
  if (next.agent_count() == 1) throw InputError("An experiment needs at least one agent.");
  next.agents.erase(next.agents.begin() + agent);
  const int focus = stage.focus();
  edit(next);
  if (focus > agent) stage.set_focus(focus - 1);
}

void App::keep_dragged_reference() {
  edit(stage.with_sandbox());
  stage.drag_reference(std::nullopt);
}

}  // namespace lslab
