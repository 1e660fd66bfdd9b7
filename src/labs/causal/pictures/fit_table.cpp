#include "labs/causal/pictures/fit_table.h"

#include "core/language.h"
#include "core/text.h"
#include "report/tables.h"

namespace lslab {

std::string r2_text(const ModelFit& fit) {
  return with_decimals(fit.r2(), 3) + (fit.r().value_or(0) < 0 ? " (r < 0)" : "");
}

std::string why_undefined(const StudyFit& fit, int model) {
  const auto& ratings = fit.study.ratings;
  if (const int rows = fit.models.at(model).undefined_rows; rows > 0)
    return tr("No value for {}", counted(rows, "row"));
  if (ratings.size() == 1) return N_("There is only one row");
  return regress(ratings, ratings) ? N_("Its value never varies") : N_("The ratings never vary");
}

std::string fit_table(std::span<const StudyFit> fits) {
  // The name goes last, where a long one widens no other line.
  TextRows rows{{"rows"}};
  for (const CausalModel& model : kCausalModels) rows[0].emplace_back(model.key);
  rows[0].emplace_back("study");
  for (const StudyFit& fit : fits) {
    auto& row = rows.emplace_back(1, std::to_string(fit.study.ratings.size()));
    for (const ModelFit& model : fit.models) row.push_back(r2_text(model));
    row.push_back(fit.study.name + (fit.has_enough_rows() ? "" : " (too few rows to compare)"));
  }
  return "r² of each model against the ratings\n\n" +
         aligned(rows, std::string(kCausalModels.size() + 1, '>') + "<");
}

}  // namespace lslab
