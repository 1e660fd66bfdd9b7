// Each agent's curve over the episodes or pulls, with its 95% band.
#pragma once

#include <optional>

#include "experiment/batch.h"
#include "experiment/view_keys.h"
#include "report/axis.h"

namespace lslab {

struct LearningView {
  int measure = 0;  // among the lab's
  bool logarithmic = true;
  std::optional<Interval> zoom;  // period numbers
};

// What a link's keys mean, and the fewest keys that mean `view`.
LearningView chart_view(const Experiment& experiment, const ChartKeys& keys);
ChartKeys chart_keys(const Experiment& experiment, const LearningView& view, const Batch* pinned);

struct LearningChart {
  LearningView view;
  std::optional<int> marked_period;
  std::optional<Point> pointer;
  const Batch* pinned = nullptr;  // of the same lab, drawn faintly behind
};

struct PeriodPlot {
  Rect area;
  Axis periods;
};

// None for a measure that has no such line.
std::optional<double> best_possible(const Experiment& experiment, const Measure& measure);
std::string best_possible_text(double best);

// What the words about the pinned result take of a chart's height.
float pinned_note_height(const Canvas& canvas, const Batch& batch, const LearningChart& chart,
                         float width);

PeriodPlot draw_learning_chart(Canvas& canvas, Rect area, const Batch& batch,
                               const LearningChart& chart);

}  // namespace lslab
