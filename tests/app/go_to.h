#pragma once

#include "app/stepped_stage.h"

namespace lslab {

// Paused, and with as little time in each frame as can be.
inline void go_to(SteppedStage& stage, int step) {
  if (stage.playing()) stage.toggle_play();
  stage.seek(step);
  while (stage.update(0, [] { return false; })) {
  }
}

}  // namespace lslab
