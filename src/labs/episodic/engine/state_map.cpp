#include "labs/episodic/engine/state_map.h"

#include <algorithm>
#include <cmath>

namespace lslab {
namespace {

Opinion opinion_of(const Reasons& reasons) {
  const auto& chances = reasons.probabilities;
  const auto likeliest = std::ranges::max_element(chances) - chances.begin();
  Opinion opinion{.value = std::ranges::max(reasons.q),
                  .learned = reasons.q != PerAction<double>(reasons.q.size())};
  if (std::ranges::count(chances, chances[likeliest]) == 1) opinion.action = likeliest;
  if (reasons.aim) opinion.satisfied = reasons.aim->satisfied;
  return opinion;
}

}  // namespace

std::vector<Opinion> map_plane(Inspector& inspector, const Plane& plane) {
  std::vector<Opinion> cells;
  cells.reserve(kStateMapSide * kStateMapSide);
  State state = plane.through;
  const auto go_to = [&](int v, int cell) {
    const Variable& variable = inspector.variables()[v];
    state[v] = std::lerp(variable.low, variable.high, (cell + 0.5) / kStateMapSide);
  };
  for (int cell = 0; cell < kStateMapSide * kStateMapSide; ++cell) {
    go_to(plane.variables[0], cell % kStateMapSide);
    go_to(plane.variables[1], cell / kStateMapSide);
    cells.push_back(opinion_of(inspector.ask(state)));
  }
  return cells;
}

}  // namespace lslab
