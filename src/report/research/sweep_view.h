// What the two kinds of sweep chart share.
#pragma once

#include "experiment/tuning.h"
#include "report/axis.h"

namespace lslab {

struct SweepChart {
  bool final = false;  // shows the last fifth of each run instead of all of it
  std::optional<Point> pointer;
};

struct SweepView {
  const Sweep& sweep;
  const SweepStandings& standings;
  SweepChart chart;
  std::vector<std::string> labels = sweep.labels();
  // The agents that are drawn.
  int first = 0;
  int end = agents();

  [[nodiscard]] int agents() const { return sweep.base().agent_count(); }
  [[nodiscard]] const Lab& lab() const { return *sweep.base().lab; }
  // None for a point that is not finished.
  [[nodiscard]] const Estimate* estimate(int point, int agent) const;
  [[nodiscard]] std::optional<int> best(int agent) const;
  // From the least mean to the greatest, on the pixels between the two.
  [[nodiscard]] Axis value_axis(float from, float to) const;
  [[nodiscard]] std::string caption() const;
  // What the marks in use mean.
  [[nodiscard]] std::string cautions() const;
  [[nodiscard]] std::vector<ReadoutRow> readout(int point) const;
};

std::optional<int> draw_sweep_curves(Canvas& canvas, Rect area, const SweepView& view);
std::optional<int> draw_sweep_maps(Canvas& canvas, Rect area, const SweepView& view);
float sweep_curves_height(const Sweep& sweep, float width);
float sweep_maps_height(int agents, float width);

// Marks a point whose runs diverged or often timed out, and returns whether it did.
bool draw_caution(Canvas& canvas, Point at, const Standing& standing, Color color);

}  // namespace lslab
