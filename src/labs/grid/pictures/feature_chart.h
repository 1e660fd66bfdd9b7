// The paper's Figure 2: how many features an agent has, against the 16 that are needed.
#pragma once

#include <span>

#include "experiment/tally.h"
#include "report/canvas.h"

namespace lslab {

struct SizeAt {
  int step = 0;
  int size = 0;
};

// One run so far, in front of the mean over all runs.
void draw_feature_chart(Canvas& canvas, Rect area, std::span<const SizeAt> run,
                        const Tally& all_runs, Color color);

}  // namespace lslab
