#include "experiment/challenge.h"

#include "core/text.h"
#include "experiment/link.h"
#include "experiment/shortest_link.h"
#include "experiment/view_values.h"
#include "formula/typed_settings.h"

namespace lslab {
namespace {

// 0 for a value that is no list of numbers.
std::size_t numbers_in(const Value& value) {
  return Range{-1e9, 1e9}.parse_list(to_text(value)).value_or(std::vector<double>()).size();
}

}  // namespace

const AgentChoice* typed_agent(const Experiment& experiment) {
  const AgentChoice* last = nullptr;
  for (const AgentChoice& agent : experiment.agents)
    last = agent.values.has_formula() ? &agent : last;
  return last;
}

Settings possible_answers(const Experiment& task) {
  Settings all = agent_settings(*task.lab);
  std::erase_if(all, [](const Setting* setting) { return setting->vocabulary == nullptr; });
  for (const Setting* setting : task.lab->settings) {
    if (setting->notation != nullptr && numbers_in(task.values[*setting]) > 1)
      all.push_back(setting);
  }
  return all;
}

Challenge::Challenge(ChallengeKeys keys, const Experiment& opened)
    : keys_(std::move(keys)), task_(keys_.task.empty() ? opened : parse_link(keys_.task)) {
  keys_.task = to_link(task_).substr(1);
  if (!keys_.answer.empty()) {
    const Settings possible = possible_answers(task_);
    std::vector<std::string> words(possible.size());
    std::ranges::transform(possible, words.begin(), &Setting::key);
    answer_ = possible[place_among(words, "answer", keys_.answer)];
  }
  if (!sets_world() && typed_agent(task_) == nullptr)
    throw InputError(
        N_("This challenge has no formula to start from. Add an agent of the kind formula."));
}

Experiment Challenge::alone(const AgentChoice& agent) const {
  return {task_.lab, nullptr, task_.values, {agent}};
}

AgentChoice Challenge::counted_part(const AgentChoice& sent) const {
  const AgentChoice& start = *typed_agent(task_);
  const Settings shared = shared_settings(*task_.lab);
  AgentChoice counted = sent;
  for (const Setting* setting : start.kind->settings) {
    const bool is_theirs = answer_ != nullptr ? setting->key == answer_->key
                                              : find_setting(shared, setting->key) == nullptr;
    if (setting->cosmetic || (is_theirs && !sent.values.is_privileged(*setting))) continue;
    counted.values.set(*setting, start.values[*setting]);
    if (setting->vocabulary == nullptr) continue;
    // A formula of the challenge's own keeps its parameters too.
    for (const Setting* parameter : start.values.parameters()) {
      if (mentions(start.values.text(*setting), parameter->label))
        counted.values.set_parameter(parameter->key, parameter->label,
                                     to_text(start.values[*parameter]));
    }
  }
  return counted;
}

auto Challenge::entry_of(const Experiment& answer) const -> std::optional<Entry> {
  if (answer.lab != task_.lab) return std::nullopt;
  Entry entry{alone(task_.agents.front())};
  Experiment sent{answer.lab, nullptr, answer.values, {answer.agents.front()}};
  if (sets_world()) {
    const Value& value = answer.values[*answer_];
    if (numbers_in(value) == numbers_in(task_.values[*answer_]))
      entry.experiment.values.set(*answer_, value);
    entry.text = fmt::format("{} = {}", answer_->key, to_text(entry.experiment.values[*answer_]));
    entry.is_the_start = entry.experiment.values == task_.values;
  } else {
    if (typed_agent(answer) == nullptr) return std::nullopt;
    sent.agents = {*typed_agent(answer)};
    entry.experiment.agents = {counted_part(sent.agents[0])};
    entry.text = changes_text(entry.experiment.agents[0].values);
    entry.is_the_start = entry.experiment.agents[0] == *typed_agent(task_);
  }
  entry.ignored = differences(sent, entry.experiment);
  return entry;
}

std::vector<Experiment> Challenge::baselines() const {
  if (sets_world()) return {alone(task_.agents.front())};
  std::vector<Experiment> all;
  for (const AgentChoice& agent : task_.agents) {
    if (&agent != typed_agent(task_)) all.push_back(alone(agent));
  }
  return all;
}

auto Challenge::outcome(const Estimate& score) const -> Outcome {
  if (!score.ci95 || task_.values.whole(kRuns) < kFewestRunsToTell) return Outcome::kTooClose;
  const bool below = score.ci95->high < *keys_.beat;
  const bool above = score.ci95->low > *keys_.beat;
  if (!below && !above) return Outcome::kTooClose;
  return below == lower_wins() ? Outcome::kBeaten : Outcome::kNotBeaten;
}

std::string Challenge::measure() const {
  const std::string_view headline = tr(task_.lab->headline);
  const std::string words =
      keys_.final ? tr("{} in the last fifth", headline) : std::string(headline);
  return sets_world() ? tr("{}'s {}", task_.agents.front().title(), words) : words;
}

std::string challenge_link(const Lab& lab, const Idea& challenge) {
  return fmt::format("#v={}&lab={}&{}&goal={}", kFormatVersion, lab.name, challenge.keys,
                     percent_encoded(challenge.help));
}

std::string_view describe(Challenge::Outcome outcome) {
  constexpr std::array<std::string_view, 3> kWords{N_("Beaten"), N_("Too close to tell"),
                                                   N_("Not beaten")};
  return tr(kWords.at(static_cast<std::size_t>(outcome)));
}

}  // namespace lslab
