// Each agent's curve over the episodes, with its 95% band.
#pragma once

#include <optional>

#include "experiment/batch.h"
#include "report/axis.h"

namespace lslab {

struct LearningView {
  bool running_mean = false;
  bool logarithmic = true;
  std::optional<Interval> zoom;  // episode numbers
};

struct LearningChart {
  LearningView view;
  std::optional<int> marked_episode;
  std::optional<Point> pointer;
};

struct EpisodePlot {
  Rect area;
  Axis episodes;
};

EpisodePlot draw_learning_chart(Canvas& canvas, Rect area, const Batch& batch,
                                const LearningChart& chart);

}  // namespace lslab
