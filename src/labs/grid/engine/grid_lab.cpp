#include "labs/grid/engine/grid_lab.h"

#include <array>
#include <limits>

#include "core/language.h"
#include "labs/grid/engine/grid_agent.h"
#include "labs/grid/engine/grid_run.h"

namespace lslab {
namespace {

// A point takes an examination over all views, which costs as much as hundreds of steps.
constexpr int kMostPoints = 100;
constexpr int kLeastStepsPerPoint = 25;

constexpr Setting kGridSteps = [] {
  Setting steps = kSteps;

  steps.initial = 20'000.0;
  steps.slider = Slider{.min = 100, .max = 1'000'000, .logarithmic = true};

  return steps;
}();

constexpr Setting kGridRuns = with_help(
    kRuns, N_("How many times each agent learns from scratch. More runs narrow the bands."));

constexpr std::array<Measure, kGridMeasures> kMeasures{
    {{.key = "reward",
      .title = N_("Reward"),
      .caption = N_("Reward a step"),
      .summary = N_("Reward a step, over all steps"),
      .source = kReward,
      .unit = 2,
      .offset = -1,
      .decimals = 3},
     {.key = "accuracy",
      .title = N_("Accuracy"),
      .caption = N_("Rewards foretold correctly"),
      .summary = N_("Share of all 262,144 views and moves, at the end"),
      .form = Measure::Form::kLevel,
      .source = kAccuracy,
      .unit = kPairs,
      .decimals = 2,
      .share = true},
     {.key = "features",
      .title = N_("Features"),
      .caption = N_("Features or table entries"),
      .summary = N_("How many foretell a reward, at the end"),
      .form = Measure::Form::kLevel,
      .source = kFeatures},
     {.key = "built",
      .title = N_("Built"),
      .caption = N_("Built so far"),
      .summary = N_("Features built or entries written, in all"),
      .form = Measure::Form::kLevel,
      .source = kBuilt}}};

void record_run(GridRun& run, CurveShape shape, RunRecord& record) {
  record.digest = 0;
  for (int point = 0; point < shape.points; ++point) {
    std::uint64_t half_rewards = 0;  // above the worst
    std::uint64_t moves = 0;         // a hash of them
    for (int left = shape.before(point + 1) - shape.before(point); left > 0; --left) {
      const int move = run.choose();
      half_rewards += kFailure - run.step(move).outcome;
      moves = moves * 0x9e3779b97f4a7c15 + move + 1;
    }
    record.curves[kReward][point] = half_rewards;
    record.curves[kAccuracy][point] = run.right_pairs();
    record.curves[kFeatures][point] = run.agent->size();
    record.curves[kBuilt][point] = run.agent->built();
    for (const auto& curve : record.curves) moves = mix(moves, curve[point]);
    record.digest = mix(record.digest, moves);
  }
}

}  // namespace

GridLab::GridLab(const LabInfo& info) : Lab(info) {
  headline = N_("reward a step");
  period = {"step", N_("step")};
  measures = kMeasures;
  lower_is_better = false;
  settings = {&kLayout, &kSize,      &kObstacles, &kFoodCount, &kEnemies,  &kBumps,
              &kNoise,  &kGridSteps, &kGridRuns,  &kSeed,      &kFirstRun, &kRound};
  agent_kinds = registered_agents<GridKind>({"cirl", "qlearning"});
  defaults = {"default", N_("Features against a table"),
              N_("CIRL (constructive induction) builds its own features. Q-learning learns each "
                 "view apart."),
              "a1=cirl&a2=qlearning"};
  presets = {
      {"as-printed", N_("The printed rule"),
       N_("Features are built as the paper prints it. Without its proposed penalty, some runs "
          "never settle."),
       "a1=cirl&a2=cirl&compare=next&build=always&a1.penalty=0"},
      {"second-reading", N_("The other reading of a bump"),
       N_("Only a bump with food behind the obstacle costs anything, so that rule takes two "
          "cells."),
       "bumps=food"},
      {"ls-confidence", N_("LS as the confidence"),
       N_("One reward in ten is garbled. No measure of confidence copes well, LS included."),
       "noise=0.1&runs=40&a1=cirl&a2=cirl&a3=cirl&a2.confidence=ls&a3.confidence=conditional"},
      {"long-run", N_("A million steps"),
       N_("Given fifty times as long, and tuned for it, the table earns two thirds as much."),
       "steps=1000000&runs=8&epsilon=0.02&alpha=0.3&gamma=0.5&initial_q=0.1"},
  };
}

void GridLab::check_limits(const Experiment& experiment) const {
  std::ignore = GridWorld(experiment.values);
}

Interval GridLab::possible(const Experiment& /*experiment*/, int measure) const {
  if (measure == kReward) return {reward_of(kFailure), reward_of(kSuccess)};
  return {0, measure == kAccuracy ? 1 : std::numeric_limits<double>::infinity()};
}

// An agent may be stuck for a whole round, which only many rounds even out.
bool GridLab::fails_unannounced(const Experiment& experiment) const {
  constexpr int kManyRounds = 5;
  return curve_shape(experiment).length < kManyRounds * experiment.values.whole(kRound);
}

RunCost GridLab::cost(const Experiment& experiment, int /*agent*/) const {
  // For WebAssembly on a modest laptop. Noise keeps a learner building features.
  constexpr double kSecondsPerStep = 1e-7;
  constexpr double kSecondsPerNoisyStep = 1e-6;
  constexpr double kSecondsPerThing = 1e-8;
  constexpr double kSecondsPerRun = 1e-3;
  const Values& values = experiment.values;
  const Layout layout = GridWorld(values).starting_layout();
  const double things = static_cast<double>(std::ranges::count(layout.cells, kEnemy)) / 2 +
                        layout.size * layout.size / values.number(kRound);
  const double per_step = (values.number(kNoise) > 0 ? kSecondsPerNoisyStep : kSecondsPerStep) +
                          things * kSecondsPerThing;
  return {kSecondsPerRun + values.number(kSteps) * per_step, kPairs * sizeof(float)};
}

CurveShape GridLab::curve_shape(const Experiment& experiment) const {
  const int steps = experiment.values.whole(kSteps);
  return {steps, std::clamp(steps / kLeastStepsPerPoint, 1, kMostPoints)};
}

void GridLab::simulate(const Experiment& experiment, Chunk chunk, const RunSink& sink) const {
  const CurveShape shape = curve_shape(experiment);
  GridRun run(experiment, chunk.agent);
  RunRecord record{.steps = static_cast<std::uint64_t>(shape.length)};
  record.curves.assign(kGridMeasures, std::vector<std::uint64_t>(shape.points));
  for (int i = 0; i < chunk.runs; ++i) {
    run.start(experiment.random_for_run(chunk.first_run + i));
    record_run(run, shape, record);
    record.diverged = run.agent->diverged();
    sink(record);
  }
}

std::unique_ptr<Lab> grid_engine(const LabInfo& info) { return std::make_unique<GridLab>(info); }

}  // namespace lslab
