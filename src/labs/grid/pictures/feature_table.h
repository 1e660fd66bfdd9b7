// The paper's Table 1, as it stands at one step.
#pragma once

#include "labs/grid/engine/grid_agent.h"
#include "report/canvas.h"

namespace lslab {

struct FeaturePicture {
  int step = 0;
  int next_move = 0;
  Forecast forecast;  // for that move
  Color color;
  std::optional<Point> pointer;
};

void draw_feature_table(Canvas& canvas, Rect area, const FeatureTable& table,
                        const FeaturePicture& picture);

}  // namespace lslab
