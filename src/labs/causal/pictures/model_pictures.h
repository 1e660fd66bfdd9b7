// What the models make of one table.
#pragma once

#include "core/statistics.h"
#include "labs/causal/engine/model_list.h"
#include "labs/causal/engine/models.h"
#include "report/axis.h"

namespace lslab {

// LS has its colour as an agent, and so has a typed one. The others share one.
Color model_color(const Palette& palette, const CausalModel& model);

// What a scale must show of values from `least` to `most`.
Interval range_of_values(const CausalModel& model, double least, double most);

// Side by side.
void draw_models(Canvas& canvas, Rect area, const CausalModels& models, const Table& table);
// Eq. 1 with the numbers filled in.
void draw_ls_working(Canvas& canvas, Rect area, const Table& table);

}  // namespace lslab
