// Four maps over the same two state variables.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "labs/episodic/engine/replay.h"
#include "labs/episodic/engine/state_map.h"
#include "report/canvas.h"

namespace lslab {

enum class StateMap : std::uint8_t { kValue, kPolicy, kMood, kTiles };

struct StatePicture {
  const Inspector& inspector;
  const Plane& plane;
  std::span<const Opinion> cells;
  std::span<const Frame> so_far;  // of the episode; the last is the present
  int agent = 0;
  std::optional<Point> pointer;
};

std::string_view title_of(StateMap map);
void draw_state_map(Canvas& canvas, Rect area, StateMap map, const StatePicture& picture);

}  // namespace lslab
