// The models that the lab sets side by side: its own, and one that the user may type.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "formula/typed_settings.h"
#include "labs/causal/engine/models.h"

namespace lslab {

inline constexpr auto kCountNames =
    std::to_array<FormulaName>({{"a", N_("Cases with the cause and the effect")},
                                {"b", N_("Cases with the cause alone")},
                                {"c", N_("Cases with the effect alone")},
                                {"d", N_("Cases with neither")}});
inline constexpr Vocabulary kCellVocabulary{kCountNames};

inline constexpr Setting kCausalFormula =
    formula_setting("formula", N_("Strength of the cause"), "", kCellVocabulary,
                    N_("A model of your own, which joins the others. Where it is not a finite "
                       "number, it is undefined."));

struct CausalModel {
  std::string_view key;
  std::string_view title;
  std::string_view short_title;
  std::string formula;
  std::function<Judgement(const Table&)> judge;
  // In its place, for a model that has an account of prevention of its own.
  std::function<Judgement(const Table&, Direction)> judge_directed;

  [[nodiscard]] Judgement value(const Table& table, Direction direction) const {
    if (judge_directed) return judge_directed(table, direction);
    return judge(direction == Direction::kPreventive ? table.opposite() : table);
  }
  [[nodiscard]] bool is_typed() const { return key == kCausalFormula.key; }
};

// Shared, since each of many studies refers to it. LS is the first, and a typed one the last.
using CausalModels = std::shared_ptr<const std::vector<CausalModel>>;

CausalModels built_in_models();
// `values` are those of an experiment of the lab.
CausalModels causal_models(const Values& values);
// With three more, to set beside ratings: causal support, SS power and Rescorla-Wagner.
CausalModels with_rivals(const CausalModels& models);

}  // namespace lslab
