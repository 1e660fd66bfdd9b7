// Each agent's curve over the episodes or pulls, with its 95% band.
#pragma once

#include <optional>

#include "experiment/batch.h"
#include "report/axis.h"

namespace lslab {

struct LearningView {
  int measure = 0;  // among the lab's
  bool logarithmic = true;
  std::optional<Interval> zoom;  // period numbers
};

// How an experiment is drawn until the user chooses otherwise.
LearningView first_view(const Experiment& experiment);

struct LearningChart {
  LearningView view;
  std::optional<int> marked_period;
  std::optional<Point> pointer;
};

struct PeriodPlot {
  Rect area;
  Axis periods;
};

PeriodPlot draw_learning_chart(Canvas& canvas, Rect area, const Batch& batch,
                               const LearningChart& chart);

}  // namespace lslab
