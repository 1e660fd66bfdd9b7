#include "labs/bandit/pictures/words.h"

#include <fmt/format.h>
#include "core/language.h"
#include "core/text.h"
#include "labs/bandit/pictures/arms_picture.h"

namespace lslab {

Description describe_arms(const BanditReasons& reasons, std::span<const double> odds) {
  const ArmReasons& next = reasons.arms[reasons.chosen];
  Description words{N_("Arms"),
                    tr("The next pull is on arm {}, which has won {} of {}. Its true odds are {}.",
                       reasons.chosen + 1, as_count(next.wins), as_count(next.pulls()),
                       with_decimals(odds[reasons.chosen], 2)),
                    {{N_("Arm"), N_("True odds"), N_("Pulls"), N_("Rate seen"),
                      std::string(reasons.value_name)}}};
  if (reasons.reference) words.summary += fmt::format(" R = {:.2f}.", *reasons.reference);
  if (reasons.battery) words.summary += tr(" The battery is at {}.", percent(*reasons.battery));
  for (int arm = 0; arm < std::ssize(odds); ++arm) {
    const ArmReasons& of_arm = reasons.arms[arm];
    words.table.push_back({with_commas(arm + 1), with_decimals(odds[arm], 2),
                           as_count(of_arm.pulls()), with_decimals(of_arm.rate(), 3),
                           reasons.formula ? with_decimals(of_arm.value, 3) : ""});
  }
  return words;
}

Description describe_map(const MapGrid& grid, int measure) {
  const auto text = [&](MapCell cell) {
    const auto& values = grid.at(cell);
    if (!values) return std::string("…");
    return measure == kRegret ? with_decimals(values->at(measure), 1)
                              : percent(values->at(measure));
  };
  // The odds 0.2, 0.4, 0.6 and 0.8.
  const auto pair = [&](int fifths) {
    return text({fifths * kCoarsestStride, (fifths + 1) * kCoarsestStride});
  };
  Description words{tr("Every pair of odds: {}", tr(lab_named("bandit").measures[measure].title)),
                    tr("At odds 0.2 and 0.4: {}. At 0.4 and 0.6: {}. At 0.6 and 0.8: {}.", pair(1),
                       pair(2), pair(3)),
                    {{N_("Arm 2 down, arm 1 across")}}};
  for (int y = 0; y < kMapSide; y += kCoarsestStride) {
    words.table[0].push_back(to_text(MapCell::odds(y)));
    auto& row = words.table.emplace_back(1, to_text(MapCell::odds(y)));
    for (int x = 0; x < kMapSide; x += kCoarsestStride) row.push_back(text({x, y}));
  }
  return words;
}

}  // namespace lslab
