#include "app/app.h"

#include <fmt/format.h>

#include "experiment/link.h"

namespace lslab {
namespace {

// How many seconds of work start without asking. A link comes from somebody else.
constexpr double kPatienceForLinks = 5;
constexpr double kPatienceForEdits = 30;

// A preset of the present lab, or its defaults.
Experiment plain_preset(const Experiment& present, const Preset* preset) {
  Pairs pairs{{"lab", std::string(present.lab->name)}};
  for (const Setting* setting : present.lab->settings) {
    if (setting->cosmetic)
      pairs.push_back({std::string(setting->key), to_text(present.values[*setting])});
  }
  if (preset != nullptr) pairs.push_back({"preset", std::string(preset->name)});
  return resolve(pairs);
}

}  // namespace

App::App(int workers) : session(parse_link(""), workers) {
  load(parse_link(""), kPatienceForLinks);
}

void App::load(const Experiment& experiment, double patience) {
  const bool from_another_lab = experiment.lab != this->experiment().lab;
  if (Survey* survey = from_another_lab ? scene().survey() : nullptr) survey->stop();
  session.replace(experiment, patience);
  auto& [scene, link] = visits_[experiment.lab];
  if (!scene) scene = create_scene(*experiment.lab);
  if (!from_another_lab || link != session.link()) scene->open(experiment);
  if (Survey* survey = scene->survey()) survey->resume();
  link = session.link();
  learning_view = {.measure = experiment.preset != nullptr ? experiment.preset->measure : 0,
                   .logarithmic = experiment.lab->has_episodes};
}

void App::edit(const Experiment& experiment) {
  if (experiment == this->experiment()) return;
  // Through its link, which checks the limits, so that the page shows just what a reload would.
  const Experiment linked = parse_link(to_link(experiment));
  const Lab& lab = *linked.lab;
  if (lab.curve_shape(linked).length != lab.curve_shape(this->experiment()).length)
    learning_view.zoom.reset();
  session.replace(linked, kPatienceForEdits);
  visits_.at(&lab).link = session.link();
  scene().show(linked);
}

std::string App::link_to(const Lab& lab) const {
  const auto visit = visits_.find(&lab);
  return visit != visits_.end() ? visit->second.link
                                : to_link(resolve({{"lab", std::string(lab.name)}}));
}

void App::open(std::string_view link) {
  const Experiment opened = parse_link(link);
  if (opened != experiment()) load(opened, kPatienceForLinks);
}

void App::choose_preset(const Preset* preset) {
  load(plain_preset(experiment(), preset), kPatienceForEdits);
}

bool App::is_unedited() const {
  return experiment() == plain_preset(experiment(), experiment().preset);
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
  auto& stage = scene<Playback>();
  const int focus = stage.focus();
  edit(next);
  if (focus > agent) stage.set_focus(focus - 1);
}

void App::keep_sandbox() {
  edit(scene<Playback>().with_sandbox());
  scene().show(experiment());  // also where a drag has come back to its start
}

std::optional<WorkOrder> App::next_order() {
  Survey* const survey = scene().survey();
  const auto of_survey = [&] { return survey != nullptr ? survey->next_order() : std::nullopt; };
  auto order = surveys_turn_ ? of_survey() : session.next_order();
  if (!order) order = surveys_turn_ ? session.next_order() : of_survey();
  surveys_turn_ = !order || !order->survey;
  return order;
}

bool App::wants(const WorkOrder& order) {
  if (!order.survey) return order.job == session.job();
  const Survey* const survey = scene().survey();
  return survey != nullptr && order.job == survey->job();
}

void App::accept(const WorkOrder& order, std::string_view bytes) {
  if (!wants(order)) return;
  if (order.survey) return scene().survey()->accept(order.chunk, bytes);
  session.accept(order.chunk, bytes);
}

void App::give_up(const WorkOrder& order) {
  if (!wants(order)) return;
  if (order.survey) return scene().survey()->stop();
  session.cancel();
}

}  // namespace lslab
