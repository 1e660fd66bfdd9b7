#include "app/bandit/bandit_track.h"
#include "app/grid/grid_track.h"
#include "experiment/causal/causal_lab.h"
#include "experiment/random_experiment.h"
#include "report/bandit/arms_picture.h"
#include "report/bandit/choice_picture.h"
#include "report/causal/bias_picture.h"
#include "report/causal/case_icons.h"
#include "report/causal/fit_picture.h"
#include "report/causal/ground_pictures.h"
#include "report/causal/model_pictures.h"
#include "report/grid/feature_table.h"
#include "report/recorder.h"

namespace lslab {
namespace {

constexpr Rect kArea{0, 0, 900, 400};
constexpr Point kPointer{400, 100};

void require_sound(const Recorder& canvas) {
  REQUIRE(canvas.finite);
  REQUIRE(canvas.words.find("nan") == std::string::npos);
  REQUIRE(canvas.words.find("inf") == std::string::npos);
}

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

TEST_CASE("a rate that equals the reference is good enough") {
  BanditReasons reasons{.arms = {{3, 2}, {0, 1}}, .reference = 0.6F};
  CHECK(is_satisfied(reasons));
  reasons.reference = 0.61F;
  CHECK_FALSE(is_satisfied(reasons));
}

TEST_CASE("no causal picture holds a NaN, and an undefined value says so") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Table table;
    for (const auto cell : kCells)
      table.*cell = std::array{0.0, 0.0, 1e-300, 0.5, 3.0, kLargestCount}.at(below(random, 6));
    CAPTURE(to_text(table));
    Recorder canvas;
    draw_models(canvas, kArea, table);
    REQUIRE((canvas.words.find("undefined") != std::string::npos) == !delta_p(table));
    draw_ls_working(canvas, kArea, table);
    draw_bias(canvas, kArea, table, kInverse);
    draw_figure_and_ground(canvas, kArea, table);
    draw_cases(canvas, {0, 0, 100, 60}, kStories.at(trial % 3), trial % 4, table.a,
               IconScale(table, {0, 0, 100, 60}));
    if (delta_p(table)) draw_rarity_chart(canvas, kArea, table, 0.3);
    draw_fits(canvas, kArea,
              StudyFit({"", {table, table.inverse(), {1, 2, 3, 4}}, {0, table.a, -table.b}}),
              kPointer);
    require_sound(canvas);
  }
}

TEST_CASE("LS has both biases loosely: more than conditional probability, less than in full") {
  const auto usual_gap = [](Judgement (*judge)(const Table&), const Statement& other) {
    Random random(1);
    double sum = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      Table table;
      for (const auto cell : kCells) table.*cell = between(random, 1, 30);
      sum += std::abs(judge(table).value() - judge((table.*other.table)()).value());
    }
    return sum / 1000;
  };
  for (const Statement& other : {kConverse, kInverse}) {
    CHECK(usual_gap(loosely_symmetric, other) < usual_gap(conditional, other) / 2);
    CHECK(usual_gap(loosely_symmetric, other) > 0.01);
    CHECK(usual_gap(biconditional, other) < 1e-12);
  }
}

}  // namespace lslab
