// Each arm's true odds, observed rate and value, against the reference line.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "labs/bandit/engine/bandit_agent.h"
#include "report/arms_chart.h"

namespace lslab {

// "Arm 1" for arm 0.
std::string arm_name(int arm);

struct ArmsPicture {
  std::span<const double> odds;
  int agent = 0;
  bool movable_reference = false;
  std::optional<Point> pointer;
};

ArmsPlot draw_arms(Canvas& canvas, Rect area, const BanditReasons& reasons,
                   const ArmsPicture& picture);

}  // namespace lslab
