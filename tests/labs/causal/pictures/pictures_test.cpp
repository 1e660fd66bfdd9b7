#include "experiment/random_experiment.h"
#include "labs/causal/engine/causal_lab.h"
#include "labs/causal/pictures/bias_picture.h"
#include "labs/causal/pictures/case_icons.h"
#include "labs/causal/pictures/fit_picture.h"
#include "labs/causal/pictures/ground_pictures.h"
#include "labs/causal/pictures/model_pictures.h"
#include "report/recorder.h"

namespace lslab {

namespace {

constexpr Rect kArea{0, 0, 900, 400};
constexpr Point kPointer{400, 100};

}  // namespace

TEST_CASE("no causal picture holds a NaN, and an undefined value says so") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Table table;
    for (const auto cell : kCells)
      table.*cell = std::array{0.0, 0.0, 1e-300, 0.5, 3.0, kLargestCount}.at(below(random, 6));
    CAPTURE(to_text(table));
    Recorder canvas;
    draw_models(canvas, kArea, built_in_models(), table);
    REQUIRE((canvas.words.find("undefined") != std::string::npos) == !causal_power(table));
    draw_ls_working(canvas, kArea, table);
    draw_bias(canvas, kArea, built_in_models(), table, kInverse);
    draw_figure_and_ground(canvas, kArea, table);
    draw_cases(canvas, {0, 0, 100, 60}, kStories.at(trial % 3), trial % 4, table.a,
               IconScale(table, {0, 0, 100, 60}));
    if (delta_p(table)) draw_rarity_chart(canvas, kArea, table, 0.3);
    draw_fits(canvas, kArea,
              StudyFit({{"", {table, table.inverse(), {1, 2, 3, 4}}, {0, table.a, -table.b}}}),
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

TEST_CASE("biases.symmetry: the biconditional has the bias in full, and LS loosely") {
  Random random(1);
  const auto models = biased_models(built_in_models());
  std::array<double, 3> gaps{};
  for (int trial = 0; trial < 1000; ++trial) {
    Table table;
    for (const auto cell : kCells) table.*cell = 1 + below(random, 30);
    for (std::size_t model = 0; model < gaps.size(); ++model) {
      const auto& judge = models.at(model).model.judge;
      gaps.at(model) += std::abs(judge(table).value_or(9) - judge(table.converse()).value_or(0));
    }
  }
  CHECK(gaps[2] == 0);
  CHECK(gaps[1] > 0);
  CHECK(gaps[1] < gaps[0] / 2);
}

}  // namespace lslab
