#include "labs/bandit/scene/bandit_stage.h"

#include "app/go_to.h"
#include "app/headless_app.h"
#include "support.h"

namespace lslab {
namespace {

void work(HeadlessApp& app) {
  while (const auto order = app.next_order()) app.accept(*order, carry_out(*order));
}

}  // namespace

TEST_CASE("the bandit stage ends with the regret that the curves count, however it got there") {
  HeadlessApp app(1);
  app.open("lab=bandit&preset=changing&runs=6&steps=500");
  auto& stage = app.scene_as<BanditStage>();
  stage.set_run(5);
  for (const int pull : {300, 20, 499, 500}) go_to(stage, pull);
  const Batch batch = run_batch(app.experiment(), 1);
  for (int agent = 0; agent < 4; ++agent) {
    CHECK(near(stage.tracks()[agent].score().regret, batch.tallies()[agent].by_run(0)[5], 1e-9));
  }
}

TEST_CASE("a drag acts from its pull on, replays exactly, and reaches the link only when kept") {
  HeadlessApp app(1);
  app.open("lab=bandit&runs=4&a1=thompson&a2=lsrl");
  auto& stage = app.scene_as<BanditStage>();
  const std::string link = app.session.link();
  go_to(stage, 100);
  const double before = stage.tracks()[1].score().regret;
  stage.drag_odds(0, 0.95);
  stage.drag_reference(0.8);
  CHECK(stage.tracks()[1].score().regret == before);
  go_to(stage, 600);
  CHECK(stage.tracks()[1].reasons().chosen == 0);
  const double dragged = stage.tracks()[1].score().regret;
  go_to(stage, 150);
  go_to(stage, 600);
  CHECK(stage.tracks()[1].score().regret == dragged);
  CHECK(app.session.link() == link);

  app.keep_sandbox();
  CHECK(app.session.link() ==
        "#v=1&lab=bandit&a1=thompson&a2=lsrl&arms=0.95,0.6&runs=4&reference=0.8");
  CHECK_FALSE(stage.sandboxed());
}

TEST_CASE("Keep gives the odds that are seen, also after they have changed places") {
  HeadlessApp app(1);
  app.open("lab=bandit&preset=changing&runs=1");
  auto& stage = app.scene_as<BanditStage>();
  go_to(stage, 250);
  stage.drag_odds(0, 0.95);
  const std::vector<double> seen = stage.tracks()[0].odds();
  app.keep_sandbox();
  go_to(stage, stage.position());
  CHECK(stage.tracks()[0].odds() == seen);
}

TEST_CASE("a second agent's drag leaves the first's") {
  HeadlessApp app(1);
  app.open("lab=bandit&runs=1&a1=lsrl&a2=rs");
  auto& stage = app.scene_as<BanditStage>();
  stage.set_focus(0);
  stage.drag_reference(0.8);
  stage.set_focus(1);
  stage.drag_reference(0.3);
  app.keep_sandbox();
  CHECK(app.session.link().c_str() == doctest::Contains("a1.reference=0.8&a2.reference=0.3"));
}

TEST_CASE("the map comes coarse first, follows the reference, and drops what is outdated") {
  HeadlessApp app(1);
  app.open("lab=bandit&runs=1&a1=rs");
  auto& stage = app.scene_as<BanditStage>();
  const auto switches = [&] { return stage.map.grid().near({23, 25}).value()[kSwitchRate]; };
  const WorkOrder first = app.next_order().value();
  app.accept(first, carry_out(first));
  CHECK_FALSE(stage.map.grid().at({23, 25}));
  CHECK(switches() < 0.1);  // fertile

  stage.drag_reference(0.9);
  CHECK_FALSE(app.wants(first));
  CHECK(stage.map.outdated());
  app.give_up(app.next_order().value());
  app.give_up(app.next_order().value());
  CHECK_FALSE(app.next_order());
  stage.map.run();
  work(app);
  CHECK(stage.map.complete());
  CHECK(switches() > 0.3);  // barren
}

TEST_CASE("a blind game hides its odds to the end, and the agents get the same draws") {
  BlindGame game(3, 12345);
  game.pull(3);
  CHECK(game.pulls().empty());
  BanditTrack ucb1(game.experiment(), 6, 12345);
  for (int pull = 0; pull < BlindGame::kPulls; ++pull) {
    CHECK_FALSE(game.verdict());
    game.pull(ucb1.reasons().chosen);
    ucb1.pull();
  }
  game.pull(0);
  CHECK(game.pulls().size() == BlindGame::kPulls);
  const Verdict& verdict = game.verdict().value();
  CHECK(verdict.odds == ucb1.odds());
  CHECK(verdict.score.wins == verdict.rivals[6].score.wins);
  CHECK(verdict.score.regret == verdict.rivals[6].score.regret);

  BlindGame shifting(2, 1);
  for (int arm = 0; !shifting.verdict(); arm = shifting.pulls().back().won ? arm : 1 - arm)
    shifting.pull(arm);
  CHECK(resemblance(shifting.verdict().value())
            .starts_with("You play most like Win-stay, lose-shift."));

  BlindGame stubborn(2, 1);
  while (!stubborn.verdict()) stubborn.pull(0);
  CHECK(resemblance(stubborn.verdict().value()).c_str() == doctest::Contains("guessing or habit"));
}

TEST_CASE("a lab is found as it was left") {
  HeadlessApp app(1);
  app.open("lab=bandit&runs=2");
  app.scene_as<BanditStage>().game.emplace(2, 1);
  app.open("lab=causal");
  CHECK(app.session.status() == Session::Status::kDone);
  CHECK_FALSE(app.next_order());
  app.open(app.link_to(lab_named("bandit")));
  CHECK(app.session.link() == "#v=1&lab=bandit&runs=2");
  CHECK(app.scene_as<BanditStage>().game.has_value());
  CHECK_FALSE(app.scene_as<BanditStage>().map.stopped());
}

TEST_CASE("the equation adds up after a drag that moves the oracle's reference") {
  HeadlessApp app(1);
  app.open("lab=bandit&a1=lsrl&reference=oracle");
  auto& stage = app.scene_as<BanditStage>();
  go_to(stage, 10);
  stage.drag_odds(0, 0.9);
  stage.drag_odds(1, 0.95);
  const BanditReasons reasons = stage.tracks()[0].reasons();
  const auto h = [](double x, double y) { return x + y > 0 ? x * y / (x + y) : 0; };
  const ArmReasons& one = reasons.arms[0];
  const ArmReasons& other = reasons.arms[1];
  const ArmReasons& chosen = reasons.arms[reasons.chosen];
  const double tau = h(one.pulls(), other.pulls());
  CHECK(near(reasons.reference.value(), 0.925, 1e-6));
  CHECK(near(chosen.value,
             (chosen.wins + 2 * 0.925 * tau - h(one.wins, other.wins)) / (chosen.pulls() + tau),
             1e-6));
}

TEST_CASE("a drag after the last pull plays the run again with it") {
  HeadlessApp app(1);
  app.open("lab=bandit");
  auto& stage = app.scene_as<BanditStage>();
  go_to(stage, 1000);
  stage.drag_odds(0, 0.05);
  CHECK(stage.playing());
  CHECK(stage.position() == 0);
  CHECK(near(stage.tracks()[0].odds()[0], 0.05, 1e-6));
}

TEST_CASE("Undo brings back a game that a new one replaced, and takes back no pull") {
  HeadlessApp app(1);
  app.open("lab=bandit");
  auto& stage = app.scene_as<BanditStage>();
  stage.show_game();
  app.note_step();
  app.set("seed", "2");
  app.note_step();
  for (const int arm : {0, 1, 1}) stage.game->pull(arm);
  app.undo();
  CHECK(stage.game->pulls().size() == 3);
  stage.start_game(4);
  app.undo();
  CHECK(stage.game_shown);
  CHECK(stage.game->pulls().size() == 3);
  app.redo();
  CHECK(stage.game->arms() == 4);
}

}  // namespace lslab
