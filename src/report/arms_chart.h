// A choice as a bandit: each arm's rate and value, against the reference line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/language.h"
#include "report/axis.h"

namespace lslab {

struct ChartedArm {
  std::string name;
  std::string note;  // below its name, such as "3 pulls"
  double pulls = 0;
  std::optional<double> odds;  // the truth, for every arm or for none
  std::optional<double> rate;  // none if it is untried
  std::optional<double> value;
  double height = value.value_or(0);  // where the value is drawn
};

struct ArmsChart {
  std::vector<ChartedArm> arms;
  std::optional<int> chosen;
  int agent = 0;
  Interval scale{0, 1};
  int decimals = 2;
  std::string rate_name = N_("Rate seen");
  std::string value_name;  // empty if no values are drawn
  std::string value_note;  // in its place in the key
  std::optional<double> reference;
  std::string_view reference_name = "R";
  bool movable_reference = false;
  std::optional<double> battery;  // from 0 to 1
  std::optional<Point> pointer;
};

struct ArmsPlot {
  Rect area;
  Axis rates;
  int arms = 0;
  bool has_odds = true;
  std::optional<Rect> flag;  // at the end of the reference line

  [[nodiscard]] Rect column(int arm) const;
  [[nodiscard]] int arm_at(float x) const;
  // Where there is room, the odds, the rate and the value stand side by side, with their numbers.
  [[nodiscard]] bool roomy() const { return column(0).width() >= (has_odds ? 104.F : 52.F); }
  [[nodiscard]] Rect bar(int arm, double odds) const;
};

ArmsPlot draw_arms_chart(Canvas& canvas, Rect area, const ArmsChart& chart);

}  // namespace lslab
