// What follows a task's actions and rewards, beside the agents.
#include "experiment/batch.h"
#include "labs/episodic/engine/divergence.h"
#include "labs/episodic/engine/task_stepper.h"
#include "labs/episodic/example_agents.h"
#include "labs/episodic/pictures/reasons_picture.h"
#include "labs/episodic/pictures/words.h"
#include "labs/episodic/scene/stage.h"
#include "report/recorder.h"
#include "support.h"

namespace lslab {
namespace {

void require_every_move(const Recorder& canvas) {
  require_sound(canvas);
  for (const char* move : {"Up|", "Right|", "Down|", "Left|"})
    REQUIRE(canvas.words.c_str() == doctest::Contains(move));
}

}  // namespace

TEST_CASE("a large reward is no divergence") {
  const auto diverges = [](const Pay& pay, float value) {
    DivergenceWatch watch(pay);
    watch.start_run(0);
    watch.check(splat(value));
    return watch.diverged()[0] != 0;
  };
  CHECK(diverges({}, -2000));
  CHECK_FALSE(diverges({.largest_step = 100}, -2000));
  CHECK_FALSE(diverges({.at_goal = 2000}, 2000));
  CHECK(diverges({.largest_step = 100}, -200'000));
}

TEST_CASE("the stepper takes a task's fourth action, and no fifth") {
  TaskStepper stepper(maze_experiment("lsrl", kTreasureWalk));
  CHECK(stepper.step(3).reward == 0);
  CHECK(stepper.step(3).reward == 1);
  for (const double action : {4.0, -1.0, 0.5, std::nan("")})
    CHECK(refusal([&] { stepper.step(action); }).c_str() == doctest::Contains("from 0 to 3"));
}

TEST_CASE("where steps are free, a reference still reads as steps") {
  const Task task = task_of(maze_experiment("lsrl", kTreasureWalk), 1);
  CHECK(as_steps(1.5, task.pay) == "6 steps");
  CHECK(as_steps(0, task.pay) == "never");
  const AspirationAxis axis(task, 0, 1.5, 0, 400);
  for (const double rate : {0.05, 0.3, 1.5}) CHECK(axis.rate(axis.pixel(rate)) == rate);
}

TEST_CASE("every agent's reasons, maps and words have all four actions") {
  constexpr Rect kWhole{0, 0, 900, 400};
  for (const AgentInfo* kind : maze_with_examples().agent_kinds) {
    for (const char* walk : {kCliffWalk, kTreasureWalk}) {
      CAPTURE(std::string(kind->name) + " with " + walk);
      const Experiment experiment = maze_experiment(kind->name, walk);
      const Task task = task_of(experiment, 1);
      Stage stage;
      stage.open(experiment);
      stage.go_to(30);
      stage.update(0, [] { return true; });
      const Track& track = stage.tracks()[0];
      const auto& frames = track.episode().frames;

      Recorder reasons;
      draw_reasons(reasons, kWhole, frames[0], {0, task, track.gauge()});
      require_every_move(reasons);
      CHECK(describe_reasons(frames[0], task).table.back()[0] == "Left");

      stage.inside.look(track, frames[0].state);
      const StatePicture picture{*stage.inside.inspector(), stage.inside.plane(),
                                 stage.inside.map(), frames};
      Recorder maps;
      for (const StateMap map :
           {StateMap::kValue, StateMap::kPolicy, StateMap::kMood, StateMap::kTiles})
        draw_state_map(maps, kWhole, map, picture);
      draw_reference_chart(maps, kWhole,
                           {.history = stage.history().episodes(), .episodes = 200, .task = task});
      require_every_move(maps);
      CHECK(std::ranges::any_of(stage.inside.map(), &Opinion::learned));
    }
  }
}

TEST_CASE("with no action that coasts, the race waits for the driver's next key") {
  Stage stage;
  stage.open(maze_experiment("lsrl", kCliffWalk));
  stage.set_driving(true);
  const auto tap = [&](ArrowKey key) {
    HeldArrows arrows{};
    arrows.at(static_cast<std::size_t>(key)) = true;
    stage.steer(stage.driver()->action_for(arrows));
    stage.steer(stage.driver()->action_for(HeldArrows{}));
    stage.update(5, [] { return true; });
  };
  tap(ArrowKey::kRight);  // off the cliff
  tap(ArrowKey::kUp);
  CHECK_FALSE(stage.update(5, [] { return true; }));
  CHECK(stage.step() == 2);
  for (int column = 0; column < 11; ++column) tap(ArrowKey::kRight);
  tap(ArrowKey::kDown);
  const auto [steps, reached_goal, reward] = stage.driver()->episode().summary.outcome;
  CHECK(reached_goal);
  CHECK(steps == 14);
  CHECK(reward == -112);
}

}  // namespace lslab
