#include "labs/episodic/scene/stage.h"

#include "app/headless_app.h"
#include "experiment/link.h"
#include "support.h"

namespace lslab {
namespace {

bool play(Stage& stage, double seconds = 0) {
  return stage.update(seconds, [] { return true; });
}

int steps_shown(const Stage& stage, int agent) {
  return stage.tracks()[agent].episode().summary.outcome.steps;
}

}  // namespace

TEST_CASE("the scrubber shows exactly the episode that the curves counted, in any order") {
  HeadlessApp app(1);
  app.open("episodes=80&runs=5");
  app.scene_as<Stage>().set_run(3);
  Random random(1);
  for (int trial = 0; trial < 12; ++trial) {
    const int episode = below(random, 80);
    app.scene_as<Stage>().go_to(episode);
    do {  // with time for only a few episodes in each frame
      app.scene_as<Stage>().update(0, [budget = 9]() mutable { return budget-- > 0; });
    } while (!app.scene_as<Stage>().ready());
    for (int agent = 0; agent < 3; ++agent) {
      const auto counted = records_of(app.experiment(), {agent, 3, 1}).front().curves[0];
      CHECK(steps_shown(app.scene_as<Stage>(), agent) == counted[episode]);
    }
  }
}

TEST_CASE("playback keeps time, skips ahead, and comes to rest at the last episode") {
  HeadlessApp app(1);
  app.open("episodes=30");
  auto& stage = app.scene_as<Stage>();
  play(stage, 0.5);
  CHECK(stage.step() == doctest::Approx(40));  // 4x, at 20 steps a second
  stage.step_once();
  CHECK(stage.step() == 41);
  CHECK_FALSE(play(stage, 1));

  stage.toggle_play();
  std::vector<int> seen{1};
  while (play(stage, 0.25)) {
    if (seen.back() != stage.episode() + 1) seen.push_back(stage.episode() + 1);
  }
  CHECK(seen == std::vector{1, 2, 5, 10, 20, 30});

  stage.toggle_play();
  CHECK(stage.episode() == 0);
  stage.set_speed(kSpeeds.size() - 1);
  play(stage);
  CHECK(stage.episode() == 29);
  CHECK_FALSE(stage.playing());
}

TEST_CASE("a pinned episode stays while another plays") {
  const HeadlessApp app(1);
  play(app.scene_as<Stage>());
  const int first = steps_shown(app.scene_as<Stage>(), 2);
  app.scene_as<Stage>().toggle_pin();
  app.scene_as<Stage>().go_to(499);
  play(app.scene_as<Stage>());
  CHECK(app.scene_as<Stage>().pinned_tracks()[2].episode().summary.outcome.steps == first);
  CHECK(steps_shown(app.scene_as<Stage>(), 2) < first);
}

TEST_CASE("a dragged reference changes learning in the sandbox only, until it is kept") {
  HeadlessApp app(1);
  app.open("episodes=40");
  const int job = app.session.job();
  app.scene_as<Stage>().go_to(39);
  play(app.scene_as<Stage>());
  const int before = steps_shown(app.scene_as<Stage>(), 2);
  app.scene_as<Stage>().drag_reference(-1.1);
  play(app.scene_as<Stage>());
  const int dragged = steps_shown(app.scene_as<Stage>(), 2);
  CHECK(dragged != before);
  CHECK(app.scene_as<Stage>().history().episodes().back().outcome.steps == before);
  CHECK(app.scene_as<Stage>().sandbox_history().episodes().back().outcome.steps == dragged);
  CHECK(app.session.job() == job);

  app.scene_as<Stage>().set_focus(0);  // to compare
  CHECK_FALSE(app.scene_as<Stage>().dragged_reference());
  app.scene_as<Stage>().set_focus(2);
  CHECK(app.scene_as<Stage>().dragged_reference() == -1.1);

  app.keep_sandbox();
  play(app.scene_as<Stage>());
  CHECK(app.session.link() == "#v=1&episodes=40&reference=-1.1");
  CHECK_FALSE(app.scene_as<Stage>().dragged_reference());
  CHECK(steps_shown(app.scene_as<Stage>(), 2) == dragged);
}

TEST_CASE("a push starts the race on a paused stage") {
  const HeadlessApp app(1);
  auto& stage = app.scene_as<Stage>();
  stage.set_driving(true);
  if (stage.playing()) stage.toggle_play();
  stage.steer(0);
  CHECK(stage.playing());
}

TEST_CASE("a driver who copies an agent's actions ties with it") {
  const HeadlessApp app(1);
  auto& stage = app.scene_as<Stage>();
  stage.go_to(499);
  stage.set_driving(true);
  CHECK_FALSE(play(stage, 5));  // the race waits for the first push
  CHECK(stage.step() == 0);
  for (const Frame& frame : stage.tracks()[0].episode().frames) {
    stage.steer(frame.action);
    stage.step_once();
  }
  REQUIRE(stage.driver());
  CHECK(stage.driver()->episode().summary.outcome.reached_goal);
  CHECK(stage.driver()->episode().summary.outcome.steps == steps_shown(stage, 0));
}

TEST_CASE("a long episode is replayed a little at a time, and for no more agents than fit") {
  HeadlessApp app(1);
  app.open("preset=figure7&torque=0&max_steps=100000");
  auto& stage = app.scene_as<Stage>();
  CHECK(stage.tracks().size() < 6);
  int frames = 0;
  for (; !stage.ready(); ++frames) {
    int looks = 0;
    stage.update(0, [&] { return ++looks <= 10; });
  }
  CHECK(frames > 70 * std::ssize(stage.tracks()));
  CHECK(stage.longest_episode() == 100'000);
}

TEST_CASE("the stage stops at a divergence, and leaves out learners that are too large") {
  HeadlessApp app(1);
  app.open("a1=lsrl&alpha=2&lambda=0");
  app.scene_as<Stage>().go_to(499);
  play(app.scene_as<Stage>());
  CHECK(app.scene_as<Stage>().ready());
  CHECK(app.scene_as<Stage>().tracks()[0].episode().summary.diverged);

  app.open("bins=24");
  CHECK(app.scene_as<Stage>().tracks().empty());
  CHECK_FALSE(play(app.scene_as<Stage>()));
}

TEST_CASE("the maps follow the episode and the plane, and show where the car has been") {
  HeadlessApp app(1);
  app.open("lab=mountaincar&view=inside");
  auto& stage = app.scene_as<Stage>();
  stage.toggle_play();
  const auto map_at = [&](int episode) {
    stage.go_to(episode);
    app.update(0, [] { return true; });
    stage.inside.look(stage.tracks()[2], {});
    return stage.inside.map();
  };
  const auto learned = [](const std::vector<Opinion>& map) {
    return std::ranges::count_if(map, &Opinion::learned);
  };
  const auto late = map_at(150);
  CHECK(learned(map_at(0)) < learned(late));
  stage.inside.choose(0, 1);
  const auto turned = map_at(150);
  for (int cell = 0; cell < std::ssize(late); ++cell)
    REQUIRE(turned[cell].value ==
            late[cell % kStateMapSide * kStateMapSide + cell / kStateMapSide].value);
}

}  // namespace lslab
