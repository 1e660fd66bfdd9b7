#include "labs/grid/engine/grid_world.h"

#include <set>

#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "labs/grid/engine/features.h"

namespace lslab {
namespace {

GridWorld started(const Experiment& experiment, int run = 0) {
  GridWorld world(experiment.values);
  Random random = experiment.random_for_run(run);
  world.start_run(random);
  return world;
}

Thing thing_at(const Layout& layout, Place place) {
  const bool inside =
      place.x >= 0 && place.x < layout.size && place.y >= 0 && place.y < layout.size;
  return inside ? layout.cells[place.y * layout.size + place.x] : kObstacle;
}

void check_step(GridWorld& world, int move) {
  const Layout before = world.layout();
  const Place from = world.agent();
  REQUIRE(thing_at(before, from) == kEmpty);
  for (int attribute = 0; attribute < kSenses; ++attribute)
    REQUIRE(sense(world.view(), attribute) == thing_at(before, sensed_place(from, attribute)));

  const Place near = sensed_place(from, move);
  const Place far = sensed_place(from, move + kMoves);
  const Outcome outcome = world.step(move).outcome;
  const Layout after = world.layout();
  REQUIRE(std::ranges::is_permutation(before.cells, after.cells));
  for (const Place enemy : world.enemies()) REQUIRE(thing_at(after, enemy) == kEnemy);
  const bool pushes = thing_at(before, near) == kObstacle && thing_at(before, far) == kEnemy;
  REQUIRE((outcome == kSuccess) == pushes);
  REQUIRE((outcome == kPositive) == (thing_at(before, near) == kFood));
  REQUIRE((outcome == kFailure) == (thing_at(before, near) == kEnemy));
  if (pushes) REQUIRE(thing_at(after, far) == kObstacle);
  if (outcome != kFailure)
    REQUIRE(world.agent() == (thing_at(before, near) == kObstacle && !pushes ? from : near));
}

}  // namespace

TEST_CASE("the two readings reward 196,608 and 163,840 of the pairs") {
  for (const auto& [every_bump, expected] : {std::pair{true, 196'608}, {false, 163'840}}) {
    int rewarded = 0;
    for (int pair = 0; pair < kViews * kMoves; ++pair)
      rewarded += outcome_of(pair / kMoves, pair % kMoves, every_bump) != kNothing ? 1 : 0;
    CHECK(rewarded == expected);
  }
  const View pushable = 1 << 2 | 3 << 10;
  CHECK(Pattern::of(pushable, attribute_mask(1) | attribute_mask(5)).text() == "*1***3**");
  CHECK(outcome_of(pushable, 1, true) == kSuccess);  // as in Table 1, whose action 2 is right
}

TEST_CASE("in any world the view is true, a step does as the rules say, and nothing is lost") {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    Experiment experiment = random_experiment(random, lab_named("gridworld"));
    experiment.values.set(kRound, 1000.0);
    CAPTURE(to_link(experiment));
    GridWorld world = started(experiment);
    for (int step = 0; step < 60; ++step) check_step(world, below(random, kMoves));
  }
}

TEST_CASE("a walled-in agent is let out, and all agents start each round alike") {
  const Experiment experiment = parse_link("lab=gridworld&layout=010,111,010&round=5");
  GridWorld world = started(experiment);
  std::set<int> corners;
  for (int step = 0; step < 200; ++step) {
    world.step(0);
    corners.insert(3 * world.agent().y + world.agent().x);
  }
  CHECK(corners.size() == 4);

  const Experiment usual = parse_link("lab=gridworld&round=30");
  std::array worlds{started(usual), started(usual)};
  for (int step = 1; step <= 60; ++step) {
    worlds[0].step(step / 7 % kMoves);
    worlds[1].step(step % kMoves);
    if (step % 30 == 0) CHECK(worlds[0].layout().cells == worlds[1].layout().cells);
  }
}

TEST_CASE("noise garbles what is told, as often as it says") {
  GridWorld world = started(parse_link("lab=gridworld&noise=0.25"));
  int garbled = 0;
  for (int step = 0; step < 20'000; ++step) {
    const auto [outcome, told, next] = world.step(step % kMoves);
    garbled += told != outcome ? 1 : 0;
  }
  CHECK(near(garbled / 20'000.0, 0.25 * 4 / 5, 0.01));
}

TEST_CASE("a world that cannot be is refused") {
  const auto why = [](const std::string& keys) {
    return refusal([&] { parse_link("lab=gridworld&" + keys); });
  };
  CHECK(why("size=6").c_str() == doctest::Contains("come to 38, and size=6 has room for 35"));
  CHECK(why("size=6&obstacles=19") == "no error");
  CHECK(why("layout= 010, 020 ,003") == "no error");
  for (const std::string layout : {"111,111,111", "00,00", "000,000", "000,0000,00", "000,000,005",
                                   "400,000,004", "000,000,000,", ""}) {
    CHECK(why("layout=" + layout).c_str() == doctest::Contains("a square of 3 to 40 rows"));
  }
}

}  // namespace lslab
