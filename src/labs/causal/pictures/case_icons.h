// The cases of a 2x2 table as things to count. A tile's colour is the cause, and its picture the
// effect.
#pragma once

#include "labs/causal/engine/models.h"
#include "labs/causal/engine/stories.h"
#include "report/canvas.h"

namespace lslab {

// `cell` counts among `kCells`.
constexpr bool has_cause(int cell) { return cell < 2; }
constexpr bool has_effect(int cell) { return cell % 2 == 0; }

void draw_case(Canvas& canvas, Rect tile, const Story& story, int cell);

// One size for all four cells, so that their areas compare.
struct IconScale {
  IconScale(const Table& table, Rect room);

  float size = 0;
  double cases_per_icon = 1;
};

// A part of an icon's worth is drawn as that part of a tile.
void draw_cases(Canvas& canvas, Rect room, const Story& story, int cell, double count,
                IconScale scale);

}  // namespace lslab
