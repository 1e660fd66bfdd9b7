#include "labs/causal/engine/model_list.h"

#include <cmath>
#include <map>

#include "formula/evaluator.h"
#include "formula/typesetting.h"
#include "labs/causal/engine/bayes_models.h"
#include "labs/causal/engine/rescorla_wagner.h"

namespace lslab {
namespace {

CausalModel typed_model(const Values& values) {
  const Expression expression = expression_of(values, kCausalFormula);
  const auto judge = [evaluator = Evaluator<Doubles>(expression, 1)](const Table& table) mutable {
    for (int cell = 0; cell < std::ssize(kCells); ++cell)
      evaluator.set(cell, [&] { return Doubles{} + table.*kCells.at(cell); });
    const double value = evaluator.run()[0][0];
    return std::isfinite(value) ? Judgement(value) : std::nullopt;
  };
  return {kCausalFormula.key, N_("Your formula"), N_("Yours"), on_one_line(expression), judge};
}

// An integral is worked out once for each table, however many people rated it.
auto remembering(Judgement (*judge)(const Table&, Direction)) {
  return [judge, known = std::map<std::array<double, 5>, Judgement>()](
             const Table& t, Direction direction) mutable {
    const auto [entry, is_new] =
        known.try_emplace({t.a, t.b, t.c, t.d, static_cast<double>(direction)});
    if (is_new) entry->second = judge(t, direction);
    return entry->second;
  };
}

}  // namespace

CausalModels built_in_models() {
  static const CausalModels models =
      std::make_shared<std::vector<CausalModel>>(std::vector<CausalModel>{
          {"ls", N_("Loosely symmetric"), "LS", N_("eq. 1"), loosely_symmetric},
          {"dfh", N_("Dual-factor heuristic"), "DFH", "a / sqrt((a + b)(a + c))", dual_factor},
          {"paris", "pARIs", "pARIs", "a / (a + b + c)", paris},
          {"delta_p", N_("Delta P"), "ΔP", "a / (a + b) − c / (c + d)", delta_p},
          {"power", N_("Causal power"), N_("Power"), N_("ΔP / the room for change"), causal_power},
          {"conditional", N_("Conditional probability"), "P(E|C)", "a / (a + b)", conditional}});
  return models;
}

CausalModels causal_models(const Values& values) {
  if (values.text(kCausalFormula).empty()) return built_in_models();
  const auto models = std::make_shared<std::vector<CausalModel>>(*built_in_models());
  models->push_back(typed_model(values));
  return models;
}

CausalModels with_rivals(const CausalModels& models) {
  const auto all = std::make_shared<std::vector<CausalModel>>(*built_in_models());
  all->push_back({.key = "support",
                  .title = N_("Causal support"),
                  .short_title = "CS",
                  .judge_directed = remembering(causal_support)});
  all->push_back({.key = "ss_power",
                  .title = N_("SS power"),
                  .short_title = "SS",
                  .judge_directed = remembering(ss_power)});
  all->push_back(
      {.key = "rw", .title = "Rescorla-Wagner", .short_title = "RW", .judge = rescorla_wagner});
  if (models->back().is_typed()) all->push_back(models->back());
  return all;
}

}  // namespace lslab
