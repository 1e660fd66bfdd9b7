#include "report/research/sweep_chart.h"

namespace lslab {

std::optional<int> draw_sweep(Canvas& canvas, Rect area, const Sweep& sweep,
                              const SweepStandings& standings, const SweepChart& chart) {
  const SweepView view{sweep, standings, chart};
  return sweep.axes_of(0).size() == 1 ? draw_sweep_curves(canvas, area, view)
                                      : draw_sweep_maps(canvas, area, view);
}

float sweep_height(const Sweep& sweep, float width) {
  return sweep.axes_of(0).size() == 1 ? sweep_curves_height(sweep, width)
                                      : sweep_maps_height(sweep.base().agent_count(), width);
}

}  // namespace lslab
