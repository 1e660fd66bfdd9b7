// One run over the episodes: R_c as an aspiration beside the steps achieved, and below them the
// share of steps spent searching.
#pragma once

#include <optional>
#include <span>

#include "labs/episodic/engine/replay.h"
#include "labs/episodic/pictures/aspiration.h"
#include "report/learning_chart.h"

namespace lslab {

struct ReferenceChart {
  std::span<const EpisodeSummary> history;  // may still be growing
  std::span<const EpisodeSummary> before;   // the link's own run, behind a sandbox's
  std::optional<double> dragged;            // the sandbox's reference
  int agent = 0;
  int episodes = 0;
  Task task;
  int marked_episode = 0;
  std::optional<Point> pointer;
  bool draggable = true;
};

struct ReferencePlot {
  PeriodPlot plot;
  AspirationAxis rates;
  std::optional<Rect> handle;  // of the reference line
};

ReferencePlot draw_reference_chart(Canvas& canvas, Rect area, const ReferenceChart& chart);

}  // namespace lslab
