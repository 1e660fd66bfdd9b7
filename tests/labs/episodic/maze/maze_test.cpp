// The map, the rules and the best routes.
#include <fmt/format.h>

#include <set>

#include "experiment/batch.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "experiment/random_experiment.h"
#include "labs/episodic/engine/replay.h"
#include "labs/episodic/engine/task_stepper.h"
#include "labs/episodic/maze/engine/routes.h"

namespace lslab {
namespace {

Experiment maze_with(const std::string& keys) { return parse_link("lab=maze&" + keys); }

std::string random_maze_keys(Random& random) {
  const std::string map = random_map(random);
  std::string wind;
  for (std::size_t column = 0; column < std::min(map.find(','), map.size()); ++column)
    wind += fmt::format("{},", below(random, 2) * below(random, 3));
  return fmt::format("map={}&wind={}&step_reward={}&goal_reward={}&max_steps={}", map, wind,
                     -0.25 * below(random, 9), below(random, 9) - 3, 1 + below(random, 30));
}

// By trying every move from every cell, at every step.
double most_reward(const Maze& maze, int max_steps) {
  std::vector<double> ahead(maze.size());
  for (int step = 0; step < max_steps; ++step) {
    std::vector<double> here(maze.size(), -1e9);
    for (int i = 0; i < 4 * maze.size(); ++i) {
      const Maze::Move move = maze.move(i / 4, i % 4);
      here[i / 4] = std::max(here[i / 4], move.reward + (move.ends ? 0 : ahead[move.cell]));
    }
    ahead = here;
  }
  return ahead[maze.start()];
}

}  // namespace

TEST_CASE("a map is read as people type it") {
  for (const char* typed :
       {"sow,o5g", "SOW,O5G", " sow , o5g, ", "sow\no5g\n", "sow,\r\no5g", "sow o5g", "sow;o5g",
        "sow/o5g", "s o w, o 5 g", "s o w\no 5 g", "s\to\tw\no\t5\tg", "s,o,w\no,5,g"}) {
    CAPTURE(std::string(typed));
    CHECK(to_text(kMap.parse("map", typed)) == "sow,o5g");
  }
  CHECK(to_text(kMap.parse("map", "s o g")) == "sog");
  CHECK(to_text(kMap.parse("map", "s,o,g")) == "s,o,g");
  CHECK(to_text(kWind.parse("wind", "0 1, 2")) == "0,1,2");
  CHECK(to_text(kWind.parse("wind", "0,0,0")) == "0");
}

TEST_CASE("a bad map is refused with its row and the cause") {
  std::string tall = "sg";
  for (int row = 0; row < kLongestSide; ++row) tall += ",oo";
  for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
           {"map=ooo,oog", "No row of the map has a start"},
           {"map=soo,oox", "No row of the map has an end"},
           {"map=soo,oo,oog", "Row 2 of the map has 2 cells, but row 1 has 3"},
           {"map=so,ooo,oog", "Row 1 of the map has 2 cells, but row 2 has 3"},
           {"map=soo,o0g", "Row 2 of the map has the unknown letter \"0\" in column 2"},
           {"map=s壁g", "Row 1 of the map has the unknown letter \"壁\" in column 2"},
           {"map=sog,ooo,oso", "Row 3 of the map has a second start"},
           {"map=sg" + std::string(39, 'o'), "Row 1 of the map has 41 cells, and the limit is 40"},
           {"map=" + tall, "41 rows, and the limit is 40"},
           {"map=,", "map cannot be"},
           {"wind=0,1", "wind has 2 numbers, but the map's rows have 9 cells"},
           {"wind=10", "from 0 to 9"},
           {"wind=1.5", "from 0 to 9"}}) {
    CHECK(refusal([&link = keys] { maze_with(link); }).c_str() == doctest::Contains(cause.c_str()));
  }
}

TEST_CASE("a maze whose goal is out of reach runs, and says so") {
  for (const auto& [keys, said] : {std::pair{"map=swg", "No path leads to a goal"},
                                   {"map=sxg", "No path leads to a goal"},
                                   {"max_steps=13", "14 steps and the step cap is 13"}}) {
    const Experiment experiment = maze_with(fmt::format("runs=2&episodes=3&{}", keys));
    CHECK(unheard_keys(experiment, {}).at(0).c_str() == doctest::Contains(said));
    CHECK(run_batch(experiment, 1).tallies()[0].timed_out_share() == 1);
  }
  CHECK(unheard_keys(maze_with("map=1swg"), {}).at(0) ==
        "No path leads to the end at row 1, column 4.");
  CHECK(unheard_keys(maze_with("max_steps=14"), {}).empty());
}

TEST_CASE("the wind adds to a move, stops at a wall, and blows past a goal") {
  const Maze maze(maze_with("map=owo,ogo,ooo,sxo&wind=2,2,0").values);
  const auto lands = [&](int cell, Maze::Way way) { return maze.move(cell, way).landing; };
  CHECK(lands(9, Maze::kLeft) == 3);
  CHECK(lands(9, Maze::kDown) == 6);
  CHECK(lands(9, Maze::kUp) == 0);
  CHECK(lands(6, Maze::kRight) == 4);  // the wall above holds it on the goal
  CHECK(lands(11, Maze::kLeft) == 10);
  CHECK(maze.move(11, Maze::kLeft).cell == maze.start());
  CHECK_FALSE(Maze(maze_with("map=o,g,s&wind=1").values).move(2, Maze::kUp).ends);
}

TEST_CASE("the presets' shortest paths are the book's") {
  for (const auto& [preset, steps] : {std::pair{"dyna", 14}, {"cliff", 13}, {"windy", 15}})
    CHECK(lab_named("maze").models(maze_with(fmt::format("preset={}", preset)))[0].value == steps);
}

TEST_CASE("the best possible reward is that of an exhaustive search, and its path can be walked") {
  Random random(3);
  int exact = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const std::string keys = random_maze_keys(random);
    CAPTURE(keys);
    const Values values = maze_with(keys).values;
    const Maze maze(values);
    const Routes routes(maze, values.whole(kMaxSteps));
    const double most = most_reward(maze, values.whole(kMaxSteps));
    // A wind can leave no safe place to wait for the time-out.
    REQUIRE((maze.windy() ? routes.best_reward >= most : routes.best_reward == most));
    exact += int{routes.best_reward == most};
    for (std::size_t i = 1; i < routes.best_path.size(); ++i) {
      std::set<int> next;
      for (int action = 0; action < 4; ++action)
        next.insert(maze.move(routes.best_path[i - 1], action).cell);
      REQUIRE(next.contains(routes.best_path[i]));
    }
  }
  CHECK(exact > 270);
}

TEST_CASE("in any maze the lanes, the stepper and the records agree, and no cells share an entry") {
  Random random(4);
  for (int trial = 0; trial < 60; ++trial) {
    const std::string keys = random_maze_keys(random) + "&a1=qlearning&epsilon=1&episodes=6";
    CAPTURE(keys);
    const Experiment experiment = maze_with(keys);
    const Maze maze(experiment.values);
    const RunRecord record = records_of(experiment, {0, 0, 1}).front();
    Replay replay(experiment, 0, 0);
    TaskStepper stepper(experiment);
    std::vector<Frame> frames;
    std::set<std::pair<int, int>> tried;
    for (int episode = 0; episode < 6; ++episode) {
      replay.play_episode(&frames);
      REQUIRE(stepper.reset() == frames[0].state);
      double reward = 0;
      for (std::size_t step = 0; step + 1 < frames.size(); ++step) {
        const auto& [state, action, reasons] = frames[step];
        if (tried.insert({maze.cell_of(state), action}).second) REQUIRE(reasons.q[action] == 0);
        const Stepper::Step next = stepper.step(action);
        REQUIRE(next.state == frames[step + 1].state);
        reward += next.reward;
      }
      REQUIRE(static_cast<std::int64_t>(record.curves[1][episode]) == 1000 * reward);
    }
  }
}

TEST_CASE("at every size, each cell has a tile of its own") {
  for (int side = 2; side <= kLongestSide; ++side) {
    for (const int rows : {1, side - 1, side, kLongestSide}) {
      Experiment experiment = maze_with("map=sg");
      Maze(experiment.values).resized(side, rows).write_to(experiment.values);
      TileCoder coder(task_of(experiment, 1).layout, 1);
      Random random(side);
      coder.shift_at_random(0, random);
      const Scaling scaling(rules_of(experiment).variables);
      std::set<int> tiles;
      for (int cell = 0; cell < side * rows; ++cell) {
        Ints tile;
        const auto [row, column] = std::div(cell, side);
        coder.encode(scaling.observe({uniformly(row), uniformly(column)}), {&tile, 1});
        tiles.insert(tile[0]);
      }
      REQUIRE(std::ssize(tiles) == side * rows);
      REQUIRE(*tiles.rbegin() < task_of(experiment, 1).layout.tiles());
    }
  }
}

}  // namespace lslab
