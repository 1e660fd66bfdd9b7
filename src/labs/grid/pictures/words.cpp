#include "labs/grid/pictures/words.h"

#include <algorithm>

#include <fmt/format.h>
#include "core/language.h"
#include "core/text.h"
#include "labs/grid/engine/grid_lab.h"
#include "labs/grid/pictures/world_picture.h"

namespace lslab {

Description describe_world(const GridWorld& world) {
  const std::array<std::string_view, 4> things{tr("empty"), tr("obstacle"), tr("food"),
                                               tr("enemy")};
  const Place agent = world.agent();
  Description words{N_("Grid world"),
                    tr("The agent is in row {}, column {}.", agent.y + 1, agent.x + 1),
                    {{N_("Row")}}};
  for (int move = 0; move < kMoves; ++move) {
    words.summary +=
        tr(" {}: {}, then {}.", tr(kMoveNames.at(move)), things.at(sense(world.view(), move)),
           things.at(sense(world.view(), move + kMoves)));
  }
  const Layout layout = world.layout();
  for (int y = 0; y < layout.size; ++y) {
    words.table[0].push_back(with_commas(y + 1));
    auto& row = words.table.emplace_back(1, with_commas(y + 1));
    for (int x = 0; x < layout.size; ++x)
      row.emplace_back(Place{x, y} == agent ? tr("the agent")
                                            : things.at(layout.cells[y * layout.size + x]));
  }
  return words;
}

Description describe_features(const FeatureTable& table) {
  std::vector<Feature> features = table.features;
  std::ranges::stable_sort(features, std::greater{}, &Feature::hits);
  Description words{N_("Its features"),
                    tr("It has {}. The table starts with those that have been right most often.",
                       counted(std::ssize(features), "feature")),
                    {{N_("Feature"), N_("Action"), N_("Reward"), N_("Correct, wrong")}}};
  for (const Feature& feature : features) {
    words.table.push_back({feature.pattern.text(), std::string(tr(kMoveNames.at(feature.move))),
                           reward_text(feature.outcome),
                           fmt::format("{}, {}", feature.hits, feature.misses)});
  }
  return words;
}

Description describe_feature_counts(std::span<const SizeAt> run) {
  Description words{N_("Features over time"),
                    N_("It starts knowing nothing, not even what the cells mean.")};
  if (run.empty()) return words;
  const SizeAt most = std::ranges::max(run, {}, &SizeAt::size);
  words.summary = tr("The most was {}, at step {}. Now it has {}, and {} are needed.", most.size,
                     most.step, run.back().size, kFeaturesNeeded);
  words.table = {{capitalised(tr("step")), N_("Features")}};
  for (const int i : some_of(static_cast<int>(run.size())))
    words.table.push_back({with_commas(run[i].step), with_commas(run[i].size)});
  return words;
}

}  // namespace lslab
