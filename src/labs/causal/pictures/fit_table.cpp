#include "labs/causal/pictures/fit_table.h"

#include "core/language.h"
#include "core/text.h"
#include "report/tables.h"

namespace lslab {

std::string r2_text(const StudyFit& fit, int model) {
  const ModelFit& own = fit.models.at(model);
  std::string text = with_decimals(own.partial_r2(), 3);
  if (!own.line) return text;
  const auto tables = std::ssize(fit.study.tables);
  if (own.undefined_tables > 0) text += tr(" ({} of {})", tables - own.undefined_tables, tables);
  return text + (own.line->r < 0 ? " (r < 0)" : "");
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
    verdicts += fit.study.name + ": " + verdict_on(fit) + "\n";
  }
  return "r² of each model against the ratings\n\n" +
         aligned(rows, std::string(rows[0].size() - 1, '>') + "<") + "\n" + verdicts;
}

}  // namespace lslab
