#include "labs/bandit/pictures/arms_picture.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

// Where on the scale of odds a value is drawn. Surpluses stand out from the reference line, scaled
// so that the largest fits.
struct ValueScale {
  explicit ValueScale(const BanditReasons& reasons) {
    if (!reasons.values_are_surpluses) return;
    double largest = 5;
    for (const ArmReasons& arm : reasons.arms) largest = std::max(largest, std::abs(arm.value));
    zero = std::clamp(reasons.reference.value(), 0.0, 1.0);
    gain = 0.3 / largest;
  }

  double zero = 0;
  double gain = 1;
};

}  // namespace

std::string arm_name(int arm) { return tr("Arm {}", with_commas(arm + 1)); }

ArmsPlot draw_arms(Canvas& canvas, Rect area, const BanditReasons& reasons,
                   const ArmsPicture& picture) {
  ArmsChart chart{.chosen = reasons.chosen,
                  .agent = picture.agent,
                  .value_name = std::string(reasons.value_name),
                  .reference = reasons.reference,
                  .movable_reference = picture.movable_reference,
                  .battery = reasons.battery,
                  .pointer = picture.pointer};
  if (reasons.values_are_surpluses) chart.value_note = tr("{}, scaled about R", reasons.value_name);
  const ValueScale scale(reasons);
  for (int index = 0; index < std::ssize(reasons.arms); ++index) {
    const ArmReasons& arm = reasons.arms[index];
    chart.arms.push_back(
        {.name = arm_name(index),
         .note = arm.pulls() == 1 ? N_("1 pull") : tr("{} pulls", as_count(arm.pulls())),
         .pulls = arm.pulls(),
         .odds = picture.odds[index],
         .rate = arm.rate(),
         .value = reasons.formula && arm.rate() ? std::optional(arm.value) : std::nullopt,
         .height = scale.zero + scale.gain * arm.value});
  }
  return draw_arms_chart(canvas, area, chart);
}

}  // namespace lslab
