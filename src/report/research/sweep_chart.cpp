#include "report/research/sweep_chart.h"

namespace lslab {

std::optional<int> draw_sweep(Canvas& canvas, Rect area, const Sweep& sweep,
                              const SweepStandings& standings, const SweepChart& chart) {
  const SweepView view{sweep, standings, chart};
  return sweep.axes().size() == 1 ? draw_sweep_curves(canvas, area, view)
                                  : draw_sweep_maps(canvas, area, view);
}

float sweep_height(const Sweep& sweep, float width) {
  const int agents = sweep.base().agent_count();
  return sweep.axes().size() == 1 ? 300 + 9 * static_cast<float>(agents)
                                  : sweep_maps_height(agents, width);
}

}  // namespace lslab
