// Experiments drawn from the whole settings table of every lab.

#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "report/experiment_file.h"
#include "report/json.h"
#include "report/tables.h"

namespace lslab {
namespace {

// Only the length of the work is held down.
Experiment short_experiment(Random& random, const Lab& lab) {
  Experiment experiment = random_experiment(random, lab);
  const auto at_most = [&](std::string_view key, int most) {
    if (const Setting* setting = find_setting(lab.settings, key))
      experiment.values.set(*setting, 1.0 + below(random, most));
  };
  at_most("runs", 3);
  at_most("episodes", 6);
  at_most("max_steps", 150);
  at_most("steps", 200);
  return experiment;
}

bool is_finite(const Estimate& estimate) {
  const Interval band = estimate.ci95.value_or(Interval{});
  return std::isfinite(estimate.mean + band.low + band.high);
}

void check_finite(const Batch& batch) {
  for (const Tally& tally : batch.tallies()) {
    for (int measure = 0; measure < std::ssize(batch.experiment().lab->measures); ++measure) {
      bool finite = is_finite(tally.overall(measure));
      for (int point = 0; point < tally.shape().points; ++point)
        finite &= is_finite(tally.at(measure, point));
      REQUIRE(finite);
    }
    REQUIRE((caveats(tally).find("Diverged") != std::string::npos) == (tally.diverged() > 0));
  }
  for (const ModelValue& model : batch.experiment().lab->models(batch.experiment()))
    REQUIRE(std::isfinite(model.value.value_or(0)));
}

}  // namespace

TEST_CASE("any experiment is finite or says that it diverged, and its link and files repeat it") {
  Random random(2);
  int diverged = 0;
  for (const Lab* lab : labs()) {
    for (int trial = 0; trial < 60; ++trial) {
      const Experiment experiment = short_experiment(random, *lab);
      const std::string link = to_link(experiment);
      CAPTURE(link);
      const Batch batch = run_batch(experiment, 1);
      check_finite(batch);
      for (const Tally& tally : batch.tallies()) diverged += tally.diverged();
      for (const Pairs& pairs : {parse_pairs(link), pairs_from_json(experiment_file(link)),
                                 pairs_from_json(result_json(batch))}) {
        const Experiment opened = resolve(pairs);
        REQUIRE(opened.values == experiment.values);
        REQUIRE(opened.agents == experiment.agents);
        REQUIRE(run_batch(opened, 2).digest() == batch.digest());
      }
    }
  }
  CHECK(diverged > 0);
}

}  // namespace lslab
