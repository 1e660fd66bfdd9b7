#pragma once

#include <span>

#include "experiment/replay.h"
#include "report/canvas.h"

namespace lslab {

// The bar and the goal line, in the largest square that fits `area`.
void draw_acrobot_scene(Canvas& canvas, Rect area);

struct AcrobotPicture {
  double step = 0;  // may lie between two frames, or past the last
  double trail_steps = 0;
  Color color;
  bool ghost = false;  // another episode, faint, behind the present one
};

// The pendulum, the trail of its tip and its torque.
void draw_acrobot(Canvas& canvas, Rect area, std::span<const Frame> frames,
                  const AcrobotPicture& picture);

}  // namespace lslab
