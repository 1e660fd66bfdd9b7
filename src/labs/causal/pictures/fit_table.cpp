#include "labs/causal/pictures/fit_table.h"

#include <algorithm>
#include <utility>

#include "core/language.h"
#include "core/text.h"
#include "report/reading_report.h"

namespace lslab {

std::string r2_text(const StudyFit& fit, int model) {
  const ModelFit& own = fit.models.at(model);
  std::string text = with_decimals(own.partial_r2(), 3);
  if (!own.line) return text;
  const auto tables = std::ssize(fit.study.tables);
  if (own.undefined_tables > 0) text += tr(" ({} of {})", tables - own.undefined_tables, tables);
  return text + (own.line->r < 0 ? " (r < 0)" : "");
}

std::string interval_text(const ModelFit& fit) {
  return fit.ci95 ? with_decimals(fit.ci95->low, 2) + "–" + with_decimals(fit.ci95->high, 2) : "";
}

std::string why_undefined(const StudyFit& fit, int model) {
  const auto& ratings = fit.study.ratings;
  if (const int tables = fit.models.at(model).undefined_tables; tables > 0)
    return tr("No value for {}", counted(tables, "table"));
  if (ratings.size() == 1) return N_("There is only one table");
  return regress(ratings, ratings) ? N_("Its value never varies") : N_("The ratings never vary");
}

std::string verdict_on(const StudyFit& fit) {
  if (!fit.has_enough_tables())
    return std::string(tr("With under three tables r² says nothing: a line fits any two."));
  const auto closest = fit.closest();
  if (!closest) return std::string(tr("No model follows these ratings better than chance could."));
  const auto name = [&](int model) { return std::string(tr(fit.model(model).short_title)); };
  std::vector<std::string> rivals;
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    if (model != closest && fit.models.at(model).contends) rivals.push_back(name(model));
  }
  if (rivals.empty()) return tr("{} fits best, by more than chance would explain.", name(*closest));
  return tr("{} comes closest, but these ratings cannot tell it from {}.", name(*closest),
            either_of(rivals));
}

std::string fit_table(std::span<const StudyFit> fits) {
  // The name goes last, where a long one widens no other line.
  TextRows rows{{"rows"}};
  for (const CausalModel& model : *fits.front().judges) rows[0].emplace_back(model.key);
  rows[0].emplace_back("study");
  std::string verdicts;
  for (const StudyFit& fit : fits) {
    auto& row = rows.emplace_back(1, std::to_string(fit.study.rows()));
    for (int model = 0; model < std::ssize(fit.models); ++model) row.push_back(r2_text(fit, model));
    row.push_back(fit.study.name + (fit.has_enough_tables() ? "" : " (too few tables to compare)"));
    std::vector<std::string> intervals(1);
    for (const ModelFit& model : fit.models) intervals.push_back(interval_text(model));
    if (std::ranges::count(intervals, "") < std::ssize(intervals)) rows.push_back(intervals);
    verdicts += fit.study.name + ": " + verdict_on(fit) + "\n";
  }
  return "r² of each model against the ratings, over its 95% interval\n\n" +
         aligned(rows, std::string(rows[0].size() - 1, '>') + "<") + "\n" + verdicts;
}

TextRows people_rows(const StudyFit& fit, const PeopleFit& each) {
  TextRows rows{
      {std::string(tr("Model")), std::string(tr("Mean r")), std::string(tr("Closest for"))}};
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const auto& [people, r, closest_for] = each.models[model];
    std::string mean = r ? with_interval(*r, {.decimals = 2}) : with_decimals({}, 2);
    if (r && people < std::ssize(each.people))
      mean += tr(" ({} of {})", people, each.people.size());
    rows.push_back({std::string(tr(fit.model(model).short_title)), mean, with_commas(closest_for)});
  }
  return rows;
}

std::string people_sentence(const StudyFit& fit, const PeopleFit& each) {
  const auto unfitted = std::ranges::count(each.people, std::optional<int>(), &StudyFit::closest);
  return tr(
      "{} of {} people rated three tables or more. For {} of them, no model does better than "
      "chance.",
      with_commas(std::ssize(each.people)), with_commas(std::ssize(fit.study.people)),
      with_commas(unfitted));
}

std::string people_table(std::span<const StudyFit> fits) {
  std::string text;
  for (const StudyFit& fit : fits) {
    const PeopleFit each(fit);
    text += fit.study.name + ": " + people_sentence(fit, each) + "\n\n";
    if (!each.people.empty()) text += aligned(people_rows(fit, each), "<>>") + "\n";
  }
  return text;
}

std::vector<std::string> describe_ratings(const FileReading& reading,
                                          std::span<const StudyFit> fits) {
  std::int64_t tables = 0;
  std::int64_t people = 0;
  std::vector<std::string> preventive;
  for (const StudyFit& fit : fits) {
    tables += std::ssize(fit.study.tables);
    people += std::ssize(fit.study.people);
    if (fit.study.direction == Direction::kPreventive) preventive.emplace_back(fit.study.title());
  }
  const std::string rows = counted(reading.rows_used, "row");
  std::vector sentences{tables == reading.rows_used ? tr("Used {}.", rows)
                                                    : tr("Used {}, as the mean ratings of {}.",
                                                         rows, counted(tables, "table"))};
  if (people > 0) sentences.push_back(tr("They come from {}.", counted(people, "participant")));
  for (std::string& sentence : describe_reading(reading)) sentences.push_back(std::move(sentence));
  if (!preventive.empty())
    sentences.push_back(tr("Taken as ratings of prevention: {}.", quoted_names(preventive)));
  if (std::cmp_greater(tables, kMostTablesInFull))
    sentences.push_back(
        tr("With more than {} tables there are no intervals, and only the simpler models.",
           with_commas(kMostTablesInFull)));
  return sentences;
}

}  // namespace lslab
