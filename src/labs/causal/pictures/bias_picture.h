// "If C then E" against another statement, as three models judge them. One table can agree by
// chance, so it is shown among many: the closer they keep to the diagonal, the stronger the bias.
#pragma once

#include "core/language.h"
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
  std::string_view name;
  std::string_view verdict;
  Judgement (*judge)(const Table&);
};
constexpr std::array<BiasedModel, 3> kBiasedModels{
    {{N_("Conditional"), N_("no bias"), conditional},
     {"LS", N_("a loose bias"), loosely_symmetric},
     {N_("Biconditional"), N_("the full bias"), biconditional}}};

void draw_bias(Canvas& canvas, Rect area, const Table& table, const Statement& other);

}  // namespace lslab
