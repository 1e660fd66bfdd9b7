#include "experiment/random_experiment.h"
#include "labs/bandit/pictures/arms_picture.h"
#include "labs/bandit/pictures/choice_picture.h"
#include "labs/bandit/scene/bandit_track.h"
#include "report/recorder.h"

namespace lslab {

namespace {

constexpr Rect kArea{0, 0, 900, 400};
constexpr Point kPointer{400, 100};

}  // namespace

TEST_CASE("no bandit picture holds a NaN, whatever the experiment") {
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    Experiment experiment = random_experiment(random, lab_named("bandit"));
    experiment.values.set(kRuns, 1.0 + below(random, 3));
    experiment.values.set(*find_setting(experiment.lab->settings, "steps"),
                          1.0 + below(random, 40));
    CAPTURE(to_link(experiment));
    Recorder canvas;
    draw_learning_chart(canvas, kArea, run_batch(experiment, 1), {{trial % 3, false}, 0, kPointer});
    BanditTrack track(experiment, 0, 0);
    for (int pull = 0; pull < 20; ++pull) {
      draw_arms(canvas, kArea, track.reasons(), {track.odds(), 0, true, kPointer});
      draw_choice(canvas, kArea, track.reasons(), 0, "");
      track.pull();
    }
    require_sound(canvas);
  }
}

TEST_CASE("a rate that equals the reference is good enough") {
  BanditReasons reasons{.arms = {{3, 2}, {0, 1}}, .reference = 0.6F};
  CHECK(is_satisfied(reasons));
  reasons.reference = 0.61F;
  CHECK_FALSE(is_satisfied(reasons));
}

}  // namespace lslab
