#include "labs/episodic/mountain_car/picture.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/language.h"
#include "labs/episodic/mountain_car/mountain_car.h"

namespace lslab {
namespace {

// The hill is 0.45 sin 3x, whose slope gives the pull of gravity.
class Valley {
 public:
  explicit Valley(Rect area)
      : scale_(std::min(area.width() / 2, area.height() / 1.4F)),
        origin_(area.centre() + Point{0.3F * scale_, 0.1F * scale_}) {}

  [[nodiscard]] float scale() const { return scale_; }
  [[nodiscard]] float floor() const { return origin_.y + 0.55F * scale_; }

  [[nodiscard]] Point road(double x) const {
    return origin_ +
           Point{static_cast<float>(x), static_cast<float>(-0.45 * std::sin(3 * x))} * scale_;
  }

  // From the road at `x`: so far along its tangent, and so far off it.
  [[nodiscard]] Point beside(double x, float along, float above) const {
    const auto slope = static_cast<float>(1.35 * std::cos(3 * x));
    return road(x) +
           Point{along - above * slope, -along * slope - above} * (scale_ / std::hypot(1.F, slope));
  }

 private:
  float scale_;
  Point origin_;
};

double position_at(std::span<const Frame> frames, double step) {
  const auto index = static_cast<std::size_t>(step);
  return std::lerp(frames[index].state[0], frames[std::min(index + 1, frames.size() - 1)].state[0],
                   step - static_cast<double>(index));
}

void draw_scene(Canvas& canvas, Rect area) {
  constexpr int kPoints = 48;
  const Palette& palette = canvas.palette();
  const Valley valley(area);
  std::vector<Point> road;
  std::vector<Point> floor;
  for (int i = 0; i <= kPoints; ++i) {
    road.push_back(valley.road(std::lerp(kCarLeftEnd, kCarRightEnd, 1.0 * i / kPoints)));
    floor.push_back({road.back().x, valley.floor()});
  }
  canvas.band(road, floor, palette.control);
  canvas.polyline(road, {palette.muted, 1.5});
  canvas.line(road.front(), road.front() - Point{0, 0.12F * valley.scale()}, {palette.muted, 1.5});

  const Point foot = valley.road(kCarGoal);
  const float pole = 0.26F * valley.scale();
  const Point top = foot - Point{0, pole};
  canvas.line(foot, top, {palette.muted, 1.5});
  canvas.triangle(top, top + Point{0.55F * pole, 0.2F * pole}, top + Point{0, 0.4F * pole},
                  palette.success);
  if (valley.scale() > 50)
    canvas.label(top + Point{-5, 5}, N_("Goal"), kSmall, palette.muted, Align::kRight);
}

void draw_body(Canvas& canvas, Rect area, std::span<const Frame> frames,
               const BodyPicture& picture) {
  constexpr int kTrailDots = 14;
  const Palette& palette = canvas.palette();
  const Valley valley(area);
  const auto last = static_cast<double>(frames.size() - 1);
  const double step = std::min(picture.step, last);
  for (int dot = 1; dot <= kTrailDots; ++dot) {
    const double then = step - 0.5 * picture.trail_steps * dot / kTrailDots;
    if (then < 0) break;
    canvas.disc(valley.beside(position_at(frames, then), 0, 0.07F), 0.02F * valley.scale() + 0.5F,
                picture.color.faded(0.5F * (1 - static_cast<float>(dot) / (kTrailDots + 1))));
  }

  const double x = position_at(frames, step);
  const auto at = [&](float along, float above) { return valley.beside(x, along, above); };
  canvas.line(at(-0.13F, 0.085F), at(0.13F, 0.085F), {picture.color, 0.075F * valley.scale()});
  canvas.line(at(-0.08F, 0.14F), at(0.05F, 0.14F), {picture.color, 0.06F * valley.scale()});
  if (picture.ghost) return;
  for (const float along : {-0.075F, 0.075F})
    canvas.disc(at(along, 0.038F), 0.038F * valley.scale(), palette.ink);

  const auto push = static_cast<float>(frames[static_cast<std::size_t>(step)].action - 1);
  if (push == 0 || step >= last) return;
  canvas.line(at(-0.08F * push, 0.25F), at(0.05F * push, 0.25F), {palette.ink, 1.75});
  canvas.triangle(at(0.12F * push, 0.25F), at(0.04F * push, 0.21F), at(0.04F * push, 0.29F),
                  palette.ink);
}

}  // namespace

TaskPicture car_picture() {
  return {draw_scene, draw_body, N_("car"), N_("Push"), N_("rock the car up to the flag")};
}

}  // namespace lslab
