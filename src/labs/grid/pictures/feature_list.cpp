#include "labs/grid/pictures/feature_list.h"

#include <algorithm>

#include "core/text.h"
#include "labs/grid/engine/grid_run.h"
#include "labs/grid/pictures/world_picture.h"
#include "report/tables.h"

namespace lslab {

std::string feature_list(const Experiment& experiment) {
  if (!experiment.values.has(kLayout))
    throw bad_value("lab", experiment.lab->name, "gridworld, which has features");
  TextRows rows{{"agent", "reward", "move", "pattern", "frequency", "wrong"}};
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    GridRun run(experiment, agent);
    run.start(experiment.random_for_run(experiment.values.whole(kFirstRun)));
    if (!run.agent->feature_table()) continue;
    for (int left = experiment.values.whole(kSteps); left > 0; --left) run.step(run.choose());
    std::vector<Feature> features = run.agent->feature_table().value().features;
    std::ranges::stable_sort(features, {}, &Feature::outcome);
    for (const Feature& feature : features) {
      rows.push_back({agent_key(agent), to_text(reward_of(feature.outcome)),
                      lowercased(kMoveNames.at(feature.move)), feature.pattern.text(),
                      std::to_string(feature.hits), std::to_string(feature.misses)});
    }
  }
  return aligned(rows, "<><<>>");
}

}  // namespace lslab
