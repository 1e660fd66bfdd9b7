#include "labs/episodic/acrobot/picture.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/language.h"
#include "labs/episodic/acrobot/pendulum.h"

namespace lslab {
namespace {

float link_length(Rect area) { return std::min(area.width(), area.height()) / 4.2F; }

// From straight down; a positive angle swings to the right.
Point direction(double angle) {
  return {static_cast<float>(std::sin(angle)), static_cast<float>(std::cos(angle))};
}

struct Pose {
  Point elbow;
  Point tip;
  double lower_angle;
};

Pose pose_at(Rect area, std::span<const Frame> frames, double step) {
  const auto index = static_cast<std::size_t>(step);
  const State& from = frames[index].state;
  const State& to = frames[std::min(index + 1, frames.size() - 1)].state;
  const double part = step - static_cast<double>(index);
  const double upper = from[0] + part * std::remainder(to[0] - from[0], 2 * kPi);
  const double lower = upper + from[1] + part * std::remainder(to[1] - from[1], 2 * kPi);
  const Point elbow = area.centre() + direction(upper) * link_length(area);
  return {elbow, elbow + direction(lower) * link_length(area), lower};
}

// Drawn in pieces that fade with age.
void draw_trail(Canvas& canvas, Rect area, std::span<const Frame> frames, double step,
                double length, Color color) {
  constexpr int kPieces = 12;
  constexpr double kDetail = 0.5;  // steps between points
  std::vector<Point> points;
  for (int piece = 1; piece <= kPieces; ++piece) {
    const double end = step - length * (kPieces - piece) / kPieces;
    if (end <= 0) continue;
    const double start = std::max(0.0, end - length / kPieces);
    points.assign(1, pose_at(area, frames, start).tip);
    for (int i = static_cast<int>(start / kDetail) + 1; i * kDetail < end; ++i) {
      points.push_back(pose_at(area, frames, i * kDetail).tip);
    }
    points.push_back(pose_at(area, frames, end).tip);
    canvas.polyline(points, {color.faded(0.55F * static_cast<float>(piece) / kPieces), 1.75});
  }
}

// An arrow round the elbow and across the lower link, the way that the motor turns it.
void draw_torque(Canvas& canvas, const Pose& pose, float radius, double sign) {
  constexpr int kSegments = 12;
  constexpr double kHalfSweep = 1.1;
  const Color ink = canvas.palette().ink;
  std::vector<Point> arc;
  for (int i = 0; i <= kSegments; ++i) {
    const double angle = pose.lower_angle + sign * kHalfSweep * (2.0 * i / kSegments - 1);
    arc.push_back(pose.elbow + direction(angle) * radius);
  }
  canvas.polyline(arc, {ink, 1.75});
  const double end = pose.lower_angle + sign * kHalfSweep;
  const float size = 3 + radius / 4;
  const Point across = direction(end) * (0.6F * size);
  canvas.triangle(arc.back() + direction(end + sign * (kPi / 2 + 0.2)) * size, arc.back() + across,
                  arc.back() - across, ink);
}

void draw_scene(Canvas& canvas, Rect area) {
  static constexpr std::array<float, 2> kDashes{5, 4};
  const Palette& palette = canvas.palette();
  const Point bar = area.centre();
  const float link = link_length(area);
  canvas.disc(bar, 2 * link, palette.control.faded(0.6F));
  const float y = std::round(bar.y - link * static_cast<float>(kAcrobotGoalHeight));
  const float half = 2.1F * link;
  canvas.line({bar.x - half, y}, {bar.x + half, y}, {palette.muted, 1.25, kDashes});
  if (link > 24) canvas.label({bar.x - half, y + 9}, N_("Goal"), kSmall, palette.muted);
  canvas.box(Rect::around(bar, 0.6F * link, 3), palette.muted, 1.5);
}

void draw_body(Canvas& canvas, Rect area, std::span<const Frame> frames,
               const BodyPicture& picture) {
  const Palette& palette = canvas.palette();
  const auto last = static_cast<double>(frames.size() - 1);
  const double step = std::min(picture.step, last);
  draw_trail(canvas, area, frames, step, picture.trail_steps, picture.color);

  const Pose pose = pose_at(area, frames, step);
  const float thickness = std::max(3.F, link_length(area) * (picture.ghost ? 0.08F : 0.14F));
  canvas.line(area.centre(), pose.elbow, {picture.color, thickness});
  canvas.line(pose.elbow, pose.tip, {picture.color, thickness});
  canvas.disc(pose.tip, 0.85F * thickness, picture.color);
  if (picture.ghost) return canvas.disc(pose.elbow, thickness / 2, picture.color);

  canvas.ring(area.centre(), 0.8F * thickness, palette.ink);
  canvas.ring(pose.elbow, 0.8F * thickness, picture.color);
  const int torque = frames[static_cast<std::size_t>(step)].action - 1;
  if (torque != 0 && step < last) draw_torque(canvas, pose, 0.36F * link_length(area), torque);
}

}  // namespace

TaskPicture acrobot_picture() {
  return {draw_scene, draw_body, N_("pendulum"), N_("Torque"), N_("swing the tip over the line")};
}

}  // namespace lslab
