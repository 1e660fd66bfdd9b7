// The editor of formulas, and challenges.
#include "app/app.h"
#include "experiment/link.h"
#include "formula/typed_settings.h"

namespace lslab {
namespace {

// With another agent's values for those of `settings` that it has.
AgentChoice& add_typed_agent(Experiment& experiment, const AgentChoice& like,
                             const Settings& settings) {
  AgentChoice typed(
      **std::ranges::find(experiment.lab->agent_kinds, kTypedAgent, &AgentInfo::name));
  for (const Setting* setting : settings) {
    if (typed.values.has(*setting)) typed.values.set(*setting, like.values[*setting]);
  }
  return experiment.add(std::move(typed));
}

// Sets keys, as in a link, in the values of one typed agent or of the lab.
void set_own_keys(Values& values, std::string_view keys) {
  for (const auto& [key, text] : parse_pairs(keys)) {
    if (key.starts_with(Values::kParameter)) {
      values.set_parameter(key, key.substr(Values::kParameter.size()), text);
    } else {
      const Setting& setting = *find_setting(values.settings(), key);
      values.set(setting, setting.parse(key, text));
    }
  }
}

void drop_parameters(Values& values) {
  while (!values.parameters().empty()) values.drop_parameter(*values.parameters().back());
}

}  // namespace

const Editor* App::editor() const {
  const std::optional<int> agent = here().editor.agent;
  const bool is_open = agent && *agent < experiment().agent_count() &&
                       edited_values().has_formula() && guide() == nullptr &&
                       !framing().lock.has(Panel::kSettings);
  return is_open ? &here().editor : nullptr;
}

const Values& App::edited_values() const {
  const int agent = *here().editor.agent;
  return agent == kLabsFormula ? experiment().values : experiment().agents.at(agent).values;
}

void App::edit_typed(const Values& values) {
  Experiment next = experiment();
  const int agent = *here().editor.agent;
  (agent == kLabsFormula ? next.values : next.agents.at(agent).values) = values;
  edit(next);
}

void App::open_editor(int agent) {
  Editor opened{.agent = agent, .openings = here().editor.openings + 1};
  if (agent != kLabsFormula && !experiment().agents.at(agent).values.has_formula()) {
    Experiment next = experiment();
    const AgentChoice ours = next.agents[agent];
    Values& typed = add_typed_agent(next, ours, ours.kind->settings).values;
    set_own_keys(typed, ours.kind->as_formula(ours.values));
    opened.original_title = ours.title();
    opened.original = typed;
    opened.agent = next.agent_count() - 1;
    edit(next);
  }
  here().editor = std::move(opened);
  if (playback() != nullptr) playback()->set_focus(*here().editor.agent);
}

void App::type_formula(const Setting& setting, std::string_view text) {
  Values values = edited_values();
  std::map<std::string, double> known = here().editor.spare;
  for (const Setting* parameter : values.parameters())
    known[std::string(parameter->label)] = values.number(*parameter);

  // It keeps just the parameters that it uses, so that one is not lost by a slip of the keys.
  values.set(setting, setting.parse(setting.key, text));
  drop_parameters(values);
  for (const auto& [name, number] : known) {
    if (mentions(values, name))
      values.set_parameter(std::string(Values::kParameter) + name, name, to_text(number));
  }
  if (!is_left_out(values, setting)) expression_of(values, setting);
  edit_typed(values);
  here().editor.spare = std::move(known);
}

void App::use_idea(const Idea& idea) {
  Values values = edited_values();
  drop_parameters(values);
  const Settings shared = shared_settings(*experiment().lab);
  for (const Setting* setting : values.settings()) {
    const bool stays = here().editor.agent == kLabsFormula
                           ? setting->vocabulary == nullptr
                           : setting->cosmetic || find_setting(shared, setting->key) != nullptr;
    if (!stays) values.set(*setting, setting->default_value());
  }
  set_own_keys(values, idea.keys);
  edit_typed(values);
  here().editor.original_title = tr(idea.title);
  here().editor.original = values;
}

// A preset changes the task and the rivals. What the user has typed comes along.
Experiment App::with_own_formulas(Experiment next) {
  for (const Setting* setting : experiment().values.settings()) {
    if (setting->vocabulary != nullptr) next.values.set(*setting, experiment().values[*setting]);
  }
  for (const Setting* parameter : experiment().values.parameters())
    next.values.set_parameter(parameter->key, parameter->label,
                              to_text(experiment().values[*parameter]));

  const std::optional<int> edited = here().editor.agent;
  for (int agent = 0; agent < experiment().agent_count(); ++agent) {
    if (!experiment().agents[agent].values.has_formula()) continue;
    AgentChoice& typed = next.add(experiment().agents[agent]);
    if (edited == agent) here().editor.agent = next.agent_count() - 1;
    for (const Setting* shared : shared_settings(*next.lab))
      typed.values.set(*shared, next.agents[0].values[*shared]);
  }
  return next;
}

void App::set_challenge(const Pairs& pairs) {
  if (pairs.empty()) return here().challenge.reset();
  const ChallengeKeys keys = view_keys(*experiment().lab, pairs).challenge;
  Experiment task = experiment();
  const bool is_of_agent = find_setting(task.lab->settings, keys.answer) == nullptr;
  if (is_of_agent && typed_agent(task) == nullptr) {
    add_typed_agent(task, task.agents[0], shared_settings(*task.lab));
  }
  Challenge made(keys, task);
  edit(task);
  here().challenge = std::move(made);
  here().student.clear();
  here().editor = {.openings = here().editor.openings};
  if (is_of_agent) here().editor.agent = typed_agent(task) - task.agents.data();
}

void App::return_to_task() {
  const Experiment scored = challenge()->entry_of(experiment()).value().experiment;
  Experiment next = challenge()->task();
  next.values = scored.values;
  if (challenge()->sets_world()) return edit(next);
  const auto answering = static_cast<int>(typed_agent(next) - next.agents.data());
  next.agents[answering] = scored.agents.front();
  edit(next);
  open_editor(answering);
}

void App::sign_answer(const std::string& name) {
  here().student = view_keys(*experiment().lab, {{"by", name}}).challenge.by;
}

Session* App::scoring() {
  // The page's own runs often include it, and are then not made twice.
  const bool waits = !challenge() || session.status() == LongWork::Status::kRunning;
  const auto entry = waits ? std::nullopt : challenge()->entry_of(experiment());
  if (!entry) {
    scoring_.reset();
  } else if (!scoring_ || scoring_->experiment() != entry->experiment) {
    scoring_.emplace(entry->experiment, computing_)
        .replace(entry->experiment, kUnaskedSecondsForLinks);
  }
  return scoring_ ? &*scoring_ : nullptr;
}

void App::rank(std::span<const std::string> links, std::optional<double> seed) {
  ranking.reset();
  if (!links.empty()) ranking.emplace(links, challenge(), seed, computing_);
}

}  // namespace lslab
