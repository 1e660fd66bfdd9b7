#include "labs/episodic/scene/inside.h"

namespace lslab {

void Inside::look(const Track& track, const State& now) {
  const Agent* const learner = track.learner();
  const bool renewed =
      learner != nullptr && (track.episode().index != episode_ || track.source() != source_);
  if (renewed) {
    source_ = track.source();
    episode_ = track.episode().index;
    inspector_.emplace(source_.experiment, source_.agent, source_.run, *learner);
  }
  if (!inspector_) return;
  // The first position against its own speed.
  const std::array usual{0, static_cast<int>(inspector_->variables().size()) / 2};
  Plane plane{chosen_.value_or(usual), follows ? now : State{}};
  for (const int v : plane.variables) plane.through[v] = 0;
  if (!renewed && plane == plane_) return;
  plane_ = plane;
  map_ = map_plane(*inspector_, plane_);
}

void Inside::choose(int side, int variable) {
  auto variables = plane_.variables;
  if (variables.at(1 - side) == variable) variables.at(1 - side) = variables.at(side);
  variables.at(side) = variable;
  chosen_ = variables;
}

}  // namespace lslab
