// Why an agent took one action: the numbers behind it, and for LSRL the reference line and eq. 17.
#pragma once

#include <optional>
#include <span>

#include "core/statistics.h"
#include "labs/episodic/engine/replay.h"
#include "labs/episodic/pictures/aspiration.h"

namespace lslab {

// The rates that an episode's gauge must show. One scale for the whole episode holds still.
Interval gauge_range(std::span<const Frame> frames, Pay pay);

struct ReasonsPicture {
  int agent = 0;
  Task task;
  Interval range{};
  std::optional<double> dragged;  // the line follows a drag before the replay has caught up
  std::string_view action_name;
};

struct Gauge {
  Rect area;
  AspirationAxis rates;
};

// What the picture takes for an agent that has no gauge.
float chances_height(const Task& task);

// A typed agent's formula, filled in for the action taken.
void draw_typed_working(Canvas& canvas, Rect area, const Frame& frame, const Values& values);

// Returns the gauge, for an agent with a reference point.
std::optional<Gauge> draw_reasons(Canvas& canvas, Rect area, const Frame& frame,
                                  const ReasonsPicture& picture);

}  // namespace lslab
