// What passes between an environment and an agent, which know nothing else of each other.
#pragma once

#include <array>

#include "core/lanes.h"
#include "core/state.h"

namespace lslab {

// Each state variable, scaled to run from 0 to 1.
using Observation = std::array<Floats, kStateVariables>;

struct Percept {
  Observation observation{};
  Floats reward{};  // for the action that led here
  Mask first{};     // an episode starts here, so there is no such action
  Mask last{};      // the episode ends here, at the goal or by a time-out
  Mask goal{};      // no value lies beyond; after a time-out some does
};

}  // namespace lslab
