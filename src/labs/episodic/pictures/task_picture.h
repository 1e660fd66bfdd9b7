// How a task with episodes is drawn and spoken of.
#pragma once

#include <span>

#include "labs/episodic/engine/replay.h"
#include "report/canvas.h"

namespace lslab {

struct BodyPicture {
  double step = 0;  // may lie between two frames, or past the last
  double trail_steps = 0;
  Color color;
  bool ghost = false;  // another episode, faint, behind the present one
};

struct TaskPicture {
  // What stands still, as large as fits `area`.
  void (*draw_scene)(Canvas& canvas, Rect area);
  // What moves, with its trail and its action. There is at least one frame.
  void (*draw_body)(Canvas& canvas, Rect area, std::span<const Frame> frames,
                    const BodyPicture& picture);
  std::string_view body;    // "pendulum"
  std::string_view action;  // "Torque"
  std::string_view goal;    // as an instruction, without a full stop
};

inline TaskPicture picture_of(const Experiment& experiment) {
  return EpisodicLab::of(experiment).picture();
}

}  // namespace lslab
