#include "labs/grid/scene/grid_stage.h"

#include "app/go_to.h"
#include "app/headless_app.h"
#include "labs/grid/engine/grid_lab.h"
#include "support.h"

namespace lslab {

TEST_CASE("the grid stage ends with what the curves count, however it got there") {
  HeadlessApp app(1);
  app.open("lab=gridworld&runs=3&steps=900&noise=0.05");
  auto& stage = app.scene_as<GridStage>();
  stage.set_run(2);
  for (const int step : {500, 20, 900}) go_to(stage, step);
  for (int agent = 0; agent < 2; ++agent) {
    const Tally tally = tally_of(app.experiment(), {agent, 2, 1});
    CHECK(near(stage.tracks()[agent].reward() / 900, tally.headline().mean, 1e-12));
    CHECK(stage.tracks()[agent].accuracy() == tally.overall(kAccuracy).mean);
  }
}

TEST_CASE("a walk is replayed, until another is made in its place") {
  HeadlessApp app(1);
  app.open("lab=gridworld&runs=1&layout=000,000,000");
  auto& stage = app.scene_as<GridStage>();
  stage.set_mode(GridStage::Mode::kWalk);
  for (const int move : {0, 0, 3, 3, 3, 2}) stage.walk(move);
  CHECK(stage.focused().world().agent() == Place{0, 1});
  go_to(stage, 5);
  CHECK(stage.focused().world().agent() == Place{0, 0});
  CHECK(stage.focused().last().value().steered);
  CHECK(stage.sandboxed());
  go_to(stage, 0);
  go_to(stage, 6);
  CHECK(stage.focused().world().agent() == Place{0, 1});
  go_to(stage, 4);
  stage.walk(1);
  go_to(stage, 6);
  CHECK_FALSE(stage.focused().last().value().steered);
}

TEST_CASE("an edit outlasts the round and other settings, and reaches the link only when kept") {
  HeadlessApp app(1);
  app.open("lab=gridworld&runs=1&layout=011,111,111&round=10");
  auto& stage = app.scene_as<GridStage>();
  stage.edit({0, 0});  // where the agent is
  CHECK_FALSE(stage.sandboxed());
  stage.edit({2, 2});
  go_to(stage, 25);
  app.set("runs", "2");
  app.set("runs", "3");  // before the replay has reached the edit again
  go_to(stage, 35);
  CHECK(stage.tracks()[1].world().layout().text() == "011,111,112");
  CHECK(app.session.link().c_str() == doctest::Contains("layout=011,111,111"));
  app.undo_sandbox();
  go_to(stage, 35);
  CHECK(stage.tracks()[1].world().layout().text() == "011,111,111");
}

TEST_CASE("Keep leaves the world and the agent as they are seen") {
  for (const int step : {0, 35, 220}) {
    HeadlessApp app(1);
    app.open("lab=gridworld&runs=1");
    auto& stage = app.scene_as<GridStage>();
    for (int keeps = 0; keeps < 2; ++keeps) {
      go_to(stage, step);
      const Place agent = stage.focused().world().agent();
      stage.edit({agent.x == 0 ? 1 : agent.x - 1, agent.y});
      const auto cells = stage.focused().world().layout().cells;
      app.keep_sandbox();
      go_to(stage, stage.position());
      CHECK_FALSE(stage.sandboxed());
      CHECK(stage.focused().world().layout().cells == cells);
      CHECK(stage.focused().world().agent() == agent);
    }
  }
}

TEST_CASE("edits outlast a return to the start, another edit and a preset") {
  HeadlessApp app(1);
  app.open("lab=gridworld");
  auto& stage = app.scene_as<GridStage>();
  const auto edit_beside_agent = [&] {
    const Place agent = stage.focused().world().agent();
    stage.edit({agent.x == 0 ? 1 : agent.x - 1, agent.y});
  };
  go_to(stage, 35);
  edit_beside_agent();
  go_to(stage, 0);
  edit_beside_agent();
  CHECK(stage.sandbox().size() == 2);
  const auto cells = stage.focused().world().layout().cells;
  app.choose_preset(&app.experiment().lab->presets.front());
  go_to(stage, 0);
  CHECK(stage.focused().world().layout().cells == cells);
}

}  // namespace lslab
