// A class's ratings, set beside the models.
#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/causal/descriptor.h"
#include "labs/causal/pictures/fit_table.h"
#include "labs/causal/scene/participant.h"

namespace lslab {

namespace {

std::vector<ClassTable> tables_of_ratings(std::span<const CodeBits> codes) {
  const std::vector<Table> tables(Participant::tables().begin(), Participant::tables().end());
  std::vector<double> sums(tables.size());
  std::vector<int> closest(built_in_models()->size());
  int unfitted = 0;
  for (const CodeBits& bits : codes) {
    const RatingsCode code = RatingsCode::read(bits).value();
    std::ranges::transform(sums, code.ratings, sums.begin(), std::plus{});
    const auto model =
        StudyFit({{"", tables, {code.ratings.begin(), code.ratings.end()}}}).closest();
    ++(model ? closest.at(*model) : unfitted);
  }
  const StudyFit fit({{"", tables, sums}});  // r² is the same for sums as for means
  ClassTable table{
      {tr("Judging a cause: {}", counted(std::ssize(codes), "student")),
       tr("r² is how much of the variation in the class's mean ratings a model accounts for: 1 is "
          "all of it. Students whom no model follows better than chance: {}.",
          unfitted) +
           " " + verdict_on(fit),
       {{N_("Model"), "r²", N_("Students closest to it")}}}};
  table.marked = fit.best().value_or(-1);
  for (int model = 0; model < std::ssize(fit.models); ++model) {
    const ModelFit& of_model = fit.models.at(model);
    table.bars.push_back(of_model.line && of_model.line->r > 0 ? of_model.partial_r2().value_or(0)
                                                               : 0);
    table.words.table.push_back({std::string(tr(fit.model(model).title)), r2_text(fit, model),
                                 with_commas(closest.at(model))});
  }
  return {table};
}

}  // namespace

constexpr ClassActivity kClassOfRaters{RatingsCode::kLetter, rewrite_code<RatingsCode>,
                                       tables_of_ratings};

}  // namespace lslab
