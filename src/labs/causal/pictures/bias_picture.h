// "If C then E" against another statement, as three models judge them. One table can agree by
// chance, so it is shown among many: the closer they keep to the diagonal, the stronger the bias.
#pragma once

#include "core/language.h"
#include "labs/causal/engine/model_list.h"
#include "labs/causal/engine/models.h"
#include "report/canvas.h"

namespace lslab {

struct Statement {
  std::string_view name;
  Table (Table::*table)() const;  // in which it reads "if C then E"
};

constexpr Statement kConverse{"C|E", &Table::converse};
constexpr Statement kInverse{"¬E|¬C", &Table::inverse};

struct BiasedModel {
  CausalModel model;
  std::string_view verdict;
};

// Three to compare. A typed one takes the last place.
std::vector<BiasedModel> biased_models(const CausalModels& models);

void draw_bias(Canvas& canvas, Rect area, const CausalModels& models, const Table& table,
               const Statement& other);

}  // namespace lslab
