// Each arm's true odds, observed rate and value, against the reference line.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "labs/bandit/engine/bandit_agent.h"
#include "report/axis.h"

namespace lslab {

// "Arm 1" for arm 0.
std::string arm_name(int arm);

struct ArmsPicture {
  std::span<const double> odds;
  int agent = 0;
  bool movable_reference = false;
  std::optional<Point> pointer;
};

struct ArmsPlot {
  Rect area;
  Axis rates;
  int arms = 0;
  std::optional<Rect> flag;  // at the end of the reference line

  [[nodiscard]] Rect column(int arm) const;
  [[nodiscard]] int arm_at(float x) const;
  // Where there is room, the odds, the rate and the value stand side by side, with their numbers.
  [[nodiscard]] bool roomy() const { return column(0).width() >= 104; }
  [[nodiscard]] Rect bar(int arm, double odds) const;
};

ArmsPlot draw_arms(Canvas& canvas, Rect area, const BanditReasons& reasons,
                   const ArmsPicture& picture);

}  // namespace lslab
