#include "app/app.h"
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
  App app(1);
  app.open("episodes=80&runs=5");
  app.stage.set_run(3);
  Random random(1);
  for (int trial = 0; trial < 12; ++trial) {
    const int episode = below(random, 80);
    app.stage.go_to(episode);
    do {  // with time for only a few episodes in each frame
      app.stage.update(0, [budget = 9]() mutable { return budget-- > 0; });
    } while (!app.stage.ready());
    for (int agent = 0; agent < 3; ++agent) {
      const auto counted =
          app.experiment().lab->simulate(app.experiment(), {agent, 3, 1}).front().curve;
      CHECK(steps_shown(app.stage, agent) == counted[episode]);
    }
  }
}

TEST_CASE("playback keeps time, skips ahead, and comes to rest at the last episode") {
  App app(1);
  app.open("episodes=30");
  Stage& stage = app.stage;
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
  App app(1);
  play(app.stage);
  const int first = steps_shown(app.stage, 2);
  app.stage.toggle_pin();
  app.stage.go_to(499);
  play(app.stage);
  CHECK(app.stage.pinned_tracks()[2].episode().summary.outcome.steps == first);
  CHECK(steps_shown(app.stage, 2) < first);
}

TEST_CASE("a dragged reference changes learning in the sandbox only, until it is kept") {
  App app(1);
  app.open("episodes=40");
  const int job = app.session.job();
  app.stage.go_to(39);
  play(app.stage);
  const int before = steps_shown(app.stage, 2);
  app.stage.drag_reference(-1.1);
  play(app.stage);
  const int dragged = steps_shown(app.stage, 2);
  CHECK(dragged != before);
  CHECK(app.stage.history().episodes().back().outcome.steps == before);
  CHECK(app.stage.sandbox_history().episodes().back().outcome.steps == dragged);
  CHECK(app.session.job() == job);

  app.stage.set_focus(0);  // to compare
  CHECK_FALSE(app.stage.dragged_reference());
  app.stage.set_focus(2);
  CHECK(app.stage.dragged_reference() == -1.1);

  app.keep_dragged_reference();
  play(app.stage);
  CHECK(app.session.link() == "#v=1&episodes=40&reference=-1.1");
  CHECK_FALSE(app.stage.dragged_reference());
  CHECK(steps_shown(app.stage, 2) == dragged);
}

TEST_CASE("a driver who copies an agent's actions ties with it") {
  App app(1);
  Stage& stage = app.stage;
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

TEST_CASE("the stage stops at a divergence, and leaves out learners that are too large") {
  App app(1);
  app.open("a1=lsrl&alpha=2&lambda=0");
  app.stage.go_to(499);
  play(app.stage);
  CHECK(app.stage.ready());
  CHECK(app.stage.tracks()[0].episode().summary.diverged);

  app.open("bins=24");
  CHECK(app.stage.tracks().empty());
  CHECK_FALSE(play(app.stage));
}

}  // namespace lslab
