#include "labs/bandit/choices/pictures/words.h"

#include <algorithm>

#include "core/exp_log.h"
#include "core/samples.h"
#include "core/text.h"
#include "report/reading_report.h"

namespace lslab::choices {
namespace {

std::string name_of(const ChoiceModel& model) { return std::string(tr(model.short_title)); }

std::string listed(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
  return text;
}

std::string share_text(const std::optional<Estimate>& share) {
  return share ? with_interval(*share, {.decimals = 0, .share = true}) : "";
}

// What the comparison of all the simulated people says, where `truth` played.
std::string recovery_verdict(const Analysis& analysis, int truth) {
  const Ranking& ranking = analysis.recoveries[truth].ranking;
  if (!ranking.learns) return std::string(tr("no learning found"));
  if (ranking.winner() == truth) return std::string(tr("told apart"));
  if (ranking.ranks[truth].contends) return std::string(tr("not told apart"));
  return tr("taken for {}", name_of(analysis.method.models[ranking.leader]));
}

}  // namespace

std::string verdict_on(const Ranking& ranking, const Method& method) {
  if (!ranking.learns)
    return std::string(
        tr("No model foretells these choices surely better than guessing or habit does."));
  std::vector<std::string> close;
  std::vector<std::string> behind;
  for (const int model : ranking.by_bic()) {
    if (model != ranking.leader)
      (ranking.ranks[model].contends ? close : behind).push_back(name_of(method.models[model]));
  }
  const std::string_view leader = tr(method.models[ranking.leader].title);
  if (close.empty()) return tr("{} fits best, by more than chance would explain.", leader);
  const std::string text =
      tr("{} comes closest, but these choices cannot tell it from {}.", leader, either_of(close));
  return behind.empty() ? text : text + " " + tr("Behind on both BIC and AIC: {}.", listed(behind));
}

std::vector<std::string> describe_data(const Choices& choices) {
  int skipped = 0;
  int unseen = 0;
  int arms = 0;
  for (const Person& person : choices.people) {
    skipped += person.skipped;
    unseen += static_cast<int>(std::ssize(person.trials) -
                               std::ranges::count_if(person.trials, &Trial::is_seen));
    arms = std::max(arms, person.arms);
  }
  std::vector sentences{tr("Used {} of {}.", counted(choices.trials, "trial"),
                           counted(std::ssize(choices.people), "participant"))};
  sentences.push_back(choices.arm_names.empty()
                          ? tr("Each context has {} of its own.", counted(arms, "arm"))
                          : tr("The arms are {}.", quoted_names(choices.arm_names)));
  if (choices.rewards.low != 0 || choices.rewards.high != 1)
    sentences.push_back(tr("Rewards from {} to {} were scaled to run from 0 to 1.",
                           choices.rewards.low, choices.rewards.high));
  if (skipped > 0) sentences.push_back(tr("Skipped {} with no choice.", counted(skipped, "trial")));
  if (unseen > 0) sentences.push_back(tr("In {} no reward was seen.", counted(unseen, "trial")));
  if (choices.reordered)
    sentences.emplace_back(tr("The trials were put in the order of their numbers."));
  if (choices.reading)
    std::ranges::move(describe_reading(*choices.reading), std::back_inserter(sentences));
  return sentences;
}

Spread spread_of(const Analysis& analysis, int model, int parameter) {
  Spread spread;
  for (const PersonFit& person : analysis.fits) {
    const double value =
        spread.values.emplace_back(person.models.at(model).parameters.at(parameter));
    spread.on_bound +=
        is_on_bound(analysis.method.models[model].parameters[parameter], value) ? 1 : 0;
  }
  spread.median = median_of(spread.values);
  return spread;
}

std::vector<double> shares_of(const Analysis& analysis, int model, const ShareOf& of) {
  std::vector<double> shares;
  for (const Conducts& person : analysis.conducts) {
    const auto [times, chances] = of(model < 0 ? person.observed : person.played.at(model));
    if (chances > 0) shares.push_back(static_cast<double>(times) / chances);
  }
  return shares;
}

std::optional<Estimate> mean_share(const Analysis& analysis, int model, const ShareOf& of) {
  const std::vector<double> shares = shares_of(analysis, model, of);
  if (shares.empty()) return std::nullopt;
  return estimate_of(summary_of(shares), {0, 1}, {0, 1});
}

std::string task_note(const Choices& choices) {
  std::string note(
      tr(choices.people.front().means.empty()
             ? N_("The file does not give the arms' odds. They are estimated from each "
                  "person's own rewards, and taken not to change within a block.")
             : N_("Each fitted model plays each person's task, with the same odds.")));
  if (choices.design.two_valued == 0)
    note += " " + std::string(tr("A win is a reward above the mean."));
  return note;
}

Description describe_ranking(const Analysis& analysis) {
  const Ranking& ranking = *analysis.ranking;
  Description words{N_("Which model fits best"),
                    verdict_on(ranking, analysis.method),
                    {{N_("Model"), "BIC", N_("Behind by"), N_("Held out"),
                      N_("Held out, against the leader"), N_("Best for")}}};
  for (const int model : ranking.by_bic()) {
    const Rank& rank = ranking.ranks[model];
    const bool leads = model == ranking.leader;
    words.table.push_back(
        {name_of(analysis.method.models[model]), with_decimals(rank.bic, 1),
         leads ? "" : with_interval(rank.from_leader.bic, {}), with_decimals(rank.held_out, 1),
         leads ? "" : with_interval(rank.from_leader.held_out, {}), with_commas(rank.best_for)});
  }
  return words;
}

Description describe_parameters(const Analysis& analysis) {
  Description words{N_("People's parameters"),
                    N_("A parameter on a bound is not pinned down by that person's choices."),
                    {{N_("Model"), N_("Parameter"), N_("Bounds"), N_("Median"), N_("On a bound")}}};
  for (int model = 0; model < analysis.method.count(); ++model) {
    for (const int place : analysis.method.free_in(model)) {
      const FreeParameter& parameter = analysis.method.models[model].parameters[place];
      const Spread spread = spread_of(analysis, model, place);
      words.table.push_back({name_of(analysis.method.models[model]), parameter.key,
                             tr("{} to {}", parameter.bounds.low, parameter.bounds.high),
                             with_decimals(spread.median, 2), with_commas(spread.on_bound)});
    }
  }
  return words;
}

Description describe_best_choices(const Analysis& analysis) {
  Description words{
      N_("Choices of the best arm"), task_note(*analysis.choices), {{N_("Trial"), N_("People")}}};
  for (const ChoiceModel& model : analysis.method.models) words.table[0].push_back(name_of(model));
  for (int stage = 0; stage < Conduct::kStages; ++stage) {
    const auto people = mean_share(analysis, -1, best_in(stage));
    if (!people) continue;
    words.table.push_back(
        {with_commas(1 + stage * Conduct::trials_per_stage(analysis.choices->design)),
         share_text(people)});
    for (int model = 0; model < analysis.method.count(); ++model)
      words.table.back().push_back(
          percent(mean_share(analysis, model, best_in(stage)).value_or(Estimate{}).mean));
  }
  return words;
}

Description describe_staying(const Analysis& analysis) {
  Description words{N_("Staying with an arm"),
                    task_note(*analysis.choices),
                    {{N_("Player"), N_("After a win"), N_("After a loss")}}};
  for (int model = -1; model < analysis.method.count(); ++model) {
    words.table.push_back(
        {model < 0 ? std::string(tr("People")) : name_of(analysis.method.models[model]),
         share_text(mean_share(analysis, model, stays_after(true))),
         share_text(mean_share(analysis, model, stays_after(false)))});
  }
  return words;
}

Description describe_person(const Analysis& analysis, int person, int model) {
  constexpr std::size_t kMostRows = 200;
  const Person& who = analysis.choices->people[person];
  const ChoiceModel& how = analysis.method.models[model];
  const ModelFit& fit = analysis.fits[person].models.at(model);
  std::vector<std::string> values;
  for (const int place : analysis.method.free_in(model)) {
    const double value = fit.parameters.at(place);
    values.push_back(
        how.parameters[place].key + " " + with_decimals(value, 2) +
        std::string(is_on_bound(how.parameters[place], value) ? tr(" (on its bound)") : ""));
  }
  Description words{
      N_("One person, trial by trial"),
      tr("{}: {}. It gives this person's choices a typical chance of {}. The lowest BIC is that of "
         "{}.",
         name_of(how), listed(values),
         percent(exponential(fit.log_likelihood / static_cast<double>(who.trials.size()))),
         name_of(
             analysis.method.models[best_model(analysis.fits[person], analysis.method.count())])),
      {{N_("Trial"), N_("Choice"), N_("Reward"), N_("Its chance")}}};
  const auto shown = std::span(who.trials).first(std::min(kMostRows, who.trials.size()));
  follow({.arms = who.arms, .trials = {shown.begin(), shown.end()}}, how, fit.parameters,
         [&](std::size_t t, std::span<const double> chances, double /*log_chance*/) {
           const Trial& trial = who.trials[t];
           words.table.push_back(
               {with_commas(trial.place + 1), analysis.choices->arm_name(trial.arm),
                trial.is_seen() ? as_factor(trial.reward) : "", percent(chances[trial.arm])});
         });
  return words;
}

Description describe_confusion(const Analysis& analysis) {
  Description words{N_("Which models can be told apart"), "", {{N_("Played by")}}};
  std::vector<std::string> told;
  for (int truth = 0; truth < analysis.method.count(); ++truth) {
    const Recovery& recovery = analysis.recoveries[truth];
    const std::string name = name_of(analysis.method.models[truth]);
    words.table[0].push_back(name);
    auto& row = words.table.emplace_back(1, name);
    for (const double share : recovery.best_shares) row.push_back(percent(share));
    row.push_back(recovery_verdict(analysis, truth));
    if (recovery.ranking.winner() == truth) told.push_back(name);
  }
  words.table[0].emplace_back(N_("As a group"));
  words.summary =
      told.empty()
          ? std::string(tr("In this one simulation, the design told no model from all the others."))
          : tr("In this one simulation, the design told these from all the others: {}.",
               listed(told));
  return words;
}

Description describe_recovered(const Analysis& analysis) {
  Description words{
      N_("Which parameters come back"),
      N_("Each is the correlation between the values that were played and those that were found."),
      {{N_("Model"), N_("Parameter"), "r"}}};
  for (int model = 0; model < analysis.method.count(); ++model) {
    const ChoiceModel& own = analysis.method.models[model];
    for (const int place : analysis.method.free_in(model))
      words.table.push_back({name_of(own), own.parameters[place].key,
                             with_decimals(analysis.recoveries[model].parameters[place], 2)});
  }
  return words;
}

}  // namespace lslab::choices
