#include "labs/causal/engine/fit.h"

#include <algorithm>
#include <utility>

namespace lslab {

StudyFit::StudyFit(Study of) : study(std::move(of)) {
  std::vector<double> values;
  for (std::size_t model = 0; model < models.size(); ++model) {
    values.clear();
    for (const Table& table : study.tables) {
      if (const Judgement value = kCausalModels.at(model).judge(table)) values.push_back(*value);
    }
    ModelFit& fit = models.at(model);
    fit.undefined_rows = static_cast<int>(study.tables.size() - values.size());
    if (fit.undefined_rows == 0) fit.line = regress(values, study.ratings);
  }
}

bool StudyFit::is_best(int model) const {
  const auto r = [](const ModelFit& fit) { return fit.r().value_or(0); };
  const double own = r(models.at(model));
  return has_enough_rows() && own > 0 && own > r(std::ranges::max(models, {}, r)) - 1e-9;
}

std::optional<int> StudyFit::best() const {
  for (int model = 0; model < std::ssize(models); ++model) {
    if (is_best(model)) return model;
  }
  return std::nullopt;
}

std::vector<StudyFit> fit_all(std::vector<Study> studies) {
  return {std::make_move_iterator(studies.begin()), std::make_move_iterator(studies.end())};
}

}  // namespace lslab
