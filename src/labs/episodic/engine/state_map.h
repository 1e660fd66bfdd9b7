// What an agent thinks all over a plane through the states.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "labs/episodic/engine/inspector.h"

namespace lslab {

constexpr int kStateMapSide = 40;

struct Plane {
  std::array<int, 2> variables{};  // across and up
  State through{};                 // gives the others

  bool operator==(const Plane&) const = default;
};

struct Opinion {
  double value = 0;           // the highest Q
  bool learned = false;       // some Q has moved from 0
  std::optional<int> action;  // the likeliest, unless there is a tie
  std::optional<bool> satisfied;
};

// Row by row, from the bottom left.
std::vector<Opinion> map_plane(Inspector& inspector, const Plane& plane);

}  // namespace lslab
