#include "experiment/random_experiment.h"
#include "labs/grid/pictures/feature_table.h"
#include "labs/grid/scene/grid_track.h"
#include "report/recorder.h"

namespace lslab {

namespace {

constexpr Rect kArea{0, 0, 900, 400};
constexpr Point kPointer{400, 100};

}  // namespace

TEST_CASE("no grid-world picture holds a NaN, whatever the experiment") {
  Random random(1);
  for (int trial = 0; trial < 24; ++trial) {
    Experiment experiment = random_experiment(random, lab_named("gridworld"));
    experiment.agents.erase(experiment.agents.begin() + 1, experiment.agents.end());
    experiment.values.set(kRuns, 1.0 + below(random, 2));
    experiment.values.set(kSteps, 1.0 + below(random, 30));
    CAPTURE(to_link(experiment));
    Recorder canvas;
    const Batch batch = run_batch(experiment, 1);
    draw_learning_chart(canvas, kArea, batch, {{trial % 4, false}, 0, kPointer});
    GridTrack track(experiment, 0, 0);
    for (int step = 0; step < 10; ++step) {
      draw_world(canvas, {0, 0, 300, 300}, track.world(),
                 {.before = &track.movers_before(), .progress = 0.5});
      draw_feature_table(canvas, kArea, track.agent().feature_table().value_or(FeatureTable{}),
                         {.step = step, .pointer = kPointer});
      draw_feature_chart(canvas, kArea, track.sizes(), batch.tallies()[0], {});
      track.step();
    }
    require_sound(canvas);
  }
}

TEST_CASE("a curve below zero is on the chart") {
  Recorder canvas;
  draw_learning_chart(canvas, kArea,
                      run_batch(parse_link("lab=gridworld&a1=qlearning&steps=2000&runs=20"), 1),
                      {{0, false}});
  CHECK(canvas.words.c_str() == doctest::Contains("|−0.10|"));
}

TEST_CASE("features that have just been built are shown, however full the table is") {
  GridTrack track(parse_link("lab=gridworld&a1=cirl"), 0, 0);
  int surprises = 0;
  for (int step = 1; step <= 300; ++step) {
    track.step();
    const FeatureTable table = track.agent().feature_table().value();
    if (table.built == 0) continue;
    ++surprises;
    Recorder canvas;
    draw_feature_table(canvas, {0, 0, 560, 300}, table, {.step = step});
    CAPTURE(step);
    CHECK(canvas.words.c_str() == doctest::Contains("|new|"));
  }
  CHECK(surprises > 10);
}

TEST_CASE("the list of the features that do not fit says how many it leaves out") {
  GridTrack track(parse_link("lab=gridworld&a1=cirl&noise=1"), 0, 0);
  for (int step = 0; step < 100; ++step) track.step();
  const auto remainders = [&](std::optional<Point> pointer) {
    Recorder canvas;
    draw_feature_table(canvas, {0, 0, 560, 200}, track.agent().feature_table().value(),
                       {.step = 100, .pointer = pointer});
    int count = 0;
    for (std::size_t at = 0; (at = canvas.words.find(" more|", at)) != std::string::npos; ++at)
      ++count;
    return count;
  };
  int most = 0;
  for (int y = 100; y < 200; y += 10)
    most = std::max(most, remainders(Point{60, static_cast<float>(y)}));
  CHECK(most == remainders(std::nullopt) + 1);
}

}  // namespace lslab
