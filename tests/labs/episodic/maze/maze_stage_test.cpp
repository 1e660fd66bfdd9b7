#include "labs/episodic/maze/scene/maze_stage.h"
#include "core/text.h"

#include <fmt/format.h>

#include <numeric>

#include "app/headless_app.h"
#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "labs/episodic/engine/learning_settings.h"
#include "labs/episodic/maze/pictures/maze_words.h"
#include "report/recorder.h"

namespace lslab {
namespace {

// With as little time in each frame as lets it get on.
void catch_up(MazeStage& stage) {
  do {
    stage.update(0, [budget = 20]() mutable { return budget-- > 0; });
  } while (!stage.ready());
}

MazeStage& paused_maze(HeadlessApp& app, const std::string& keys) {
  app.open("lab=maze&paused=1&" + keys);
  catch_up(app.scene_as<MazeStage>());
  return app.scene_as<MazeStage>();
}

int steps_in(MazeStage& stage, int agent, int episode) {
  stage.go_to(episode);
  catch_up(stage);
  return stage.tracks()[agent].episode().summary.outcome.steps;
}

int satisfied_cells(const Knowledge& knowledge) {
  return static_cast<int>(std::ranges::count_if(knowledge.cells, &CellKnowledge::satisfied));
}

}  // namespace

TEST_CASE("the update that is written out is the one that the agent made") {
  for (const std::string agent : {"egreedy", "qlearning", "softmax", "lsrl", "rs", "formula"}) {
    for (const std::string keys :
         {"preset=cliff&lambda=0&max_steps=60", "lambda=0.8&gamma=0.9&max_steps=30",
          "map=sow,oo5&reference=-1"}) {
      CAPTURE(agent);
      CAPTURE(keys);
      HeadlessApp app(1);
      MazeStage& stage = paused_maze(app, fmt::format("{}&a1={}&at=3", keys, agent));
      for (int step = 0; step < 70; ++step) {
        stage.step_once();
        catch_up(stage);
        const Knowledge& knowledge = stage.knowledge(0);
        REQUIRE(knowledge.update.has_value() == (stage.step() > 0));
        if (!knowledge.update) continue;
        const auto formulas =
            update_formulas(knowledge, app.experiment().agents[0].values, agent == "qlearning");
        const auto result = [&](int i) {
          const std::string& text = formulas.at(i).result;
          const double size = to_number(text.substr(text.find_first_of("0123456789"))).value();
          return text.find("−") == std::string::npos ? size : -size;
        };
        const Update& update = *knowledge.update;
        REQUIRE(near(result(0), update.after.q[update.action],
                     std::abs(update.before.q[update.action]) < 100 ? 0.003 : 0.06));
        if (const auto* tau = tau_in(update.after))
          REQUIRE(near(result(1), (*tau)[update.action], 0.003));
      }
    }
  }
}

TEST_CASE("just the moves with a trace change, each by its share") {
  for (const std::string agent : {"egreedy", "qlearning"}) {
    HeadlessApp app(1);
    MazeStage& stage = paused_maze(app, "lambda=0.8&epsilon=0.3&at=4&a1=" + agent);
    std::size_t longest = 0;
    for (int step = 0; step < 12; ++step) {  // after which the faintest are not drawn
      const Knowledge before = stage.knowledge(0);
      stage.step_once();
      catch_up(stage);
      const Knowledge& now = stage.knowledge(0);
      const auto change = [&](int cell, int action) {
        return now.cells[cell].reasons.q[action] - before.cells[cell].reasons.q[action];
      };
      const double whole = change(now.traces.at(0).cell, now.traces[0].action);
      for (int i = 0; i < 4 * stage.maze().size(); ++i) {
        const auto trace =
            std::ranges::find(now.traces, i, [](Trace t) { return 4 * t.cell + t.action; });
        REQUIRE(near(change(i / 4, i % 4), trace == now.traces.end() ? 0 : whole * trace->strength,
                     1e-3));
      }
      longest = std::max(longest, now.traces.size());
    }
    CHECK(longest > 1);
    CHECK((longest < 12) == (agent == "qlearning"));
  }
}

TEST_CASE("satisfaction spreads back from the goal, and the visits add up to the steps") {
  HeadlessApp app(1);
  MazeStage& stage = paused_maze(app, "");
  const auto counted = records_of(app.experiment(), {2, 0, 1}).front().curves[0];
  CHECK(satisfied_cells(stage.knowledge(2)) == 0);
  steps_in(stage, 2, 1);
  CHECK(satisfied_cells(stage.knowledge(2)) == 1);
  CHECK(stage.knowledge(2).cells[17].satisfied());  // below the goal
  CHECK(steps_in(stage, 2, 60) == counted[60]);
  CHECK(satisfied_cells(stage.knowledge(2)) > 12);
  int visits = 0;
  for (const CellKnowledge& known : stage.knowledge(2).cells) visits += known.visits();
  CHECK(visits == std::reduce(counted.begin(), counted.begin() + 60));
}

TEST_CASE("a short cut counts from its episode on, and is kept, undone and shared") {
  HeadlessApp app(1);
  MazeStage& stage = paused_maze(app, "map=sooo,wwwo,gooo&a1=qlearning&episodes=60");
  app.note_step();
  const int before = steps_in(stage, 0, 19);
  stage.go_to(20);
  stage.start_stroke(4);
  stage.end_stroke();
  CHECK(stage.routes().shortest == 2);
  CHECK(steps_in(stage, 0, 19) == before);
  CHECK(stage.routes().shortest == 8);
  CHECK(steps_in(stage, 0, 59) < 8);

  stage.step_once();
  stage.chosen_cell = 4;
  stage.layer = MazeLayer::kVisits;
  catch_up(stage);
  HeadlessApp other(1);
  other.open(app.share_link({.moment = true}));
  auto& theirs = other.scene_as<MazeStage>();
  catch_up(theirs);
  CHECK(theirs.detail() == "step1-cell4-visits");
  CHECK(theirs.knowledge(0).cells[4].reasons.q == stage.knowledge(0).cells[4].reasons.q);

  other.keep_sandbox();
  CHECK(other.experiment().values.text(kMap) == "sooo,owwo,gooo");
  app.undo();
  CHECK_FALSE(app.sandboxed());
  for (const char* change :
       {"0:c:0:12:0", "0:c:0:1:14", "0:c:0:1:0.5", "0:w:0:4:1", "0:c:1:1:0", "0:a:1:0:5"})
    CHECK(refusal([&] { app.open(app.link() + "&sandbox=" + change); }) != "no error");
}

TEST_CASE("RS, which asks for more, finds the preset's short cut, and LSRL stays satisfied") {
  std::array<int, 4> found{};
  for (int run = 0; run < 20; ++run) {
    HeadlessApp app(1);
    MazeStage& stage =
        paused_maze(app, fmt::format("preset=shortcut&sandbox=99:c:0:35:0&stage_run={}", run));
    for (int agent = 0; agent < 4; ++agent)
      found.at(agent) += int{steps_in(stage, agent, 199) < 16};
  }
  CHECK(found[2] == 0);
  CHECK(found[3] >= 12);
}

TEST_CASE("what is drawn in the first episode, and a dragged aim, play as they do once kept") {
  HeadlessApp app(1);
  MazeStage& stage = paused_maze(app, "a1=lsrl&a2=rs&episodes=30");
  stage.paint(50, '7');
  stage.set_wind(3, 1);
  stage.paint(1, kStart);
  stage.drag_aspiration(-20);
  stage.set_focus(0);
  stage.drag_reference(-0.9);
  const std::array shown{steps_in(stage, 0, 5), steps_in(stage, 1, 5)};
  app.keep_sandbox();
  CHECK(app.link().c_str() == doctest::Contains("&wind=0,0,0,1,0,0,0,0,0&"));
  for (int agent = 0; agent < 2; ++agent)
    CHECK(records_of(app.experiment(), {agent, 0, 1}).front().curves[0][5] == shown.at(agent));
}

TEST_CASE("a stroke leaves no gaps, and never takes the start or the last end") {
  HeadlessApp app(1);
  MazeStage& stage = paused_maze(app, "map=osog,oooo,oooo");
  stage.start_stroke(0);
  stage.continue_stroke(3);
  stage.continue_stroke(10);
  CHECK(stage.maze().cells() == "wswgoowwoowo");
  CHECK(refusal([&] { stage.paint(1, kWall); }).c_str() == doctest::Contains("needs its start"));
  CHECK(refusal([&] { stage.paint(3, kStart); }).c_str() == doctest::Contains("needs an end"));
  CHECK(refusal([&] { std::ignore = stage.maze().resized(3, 3); }).c_str() ==
        doctest::Contains("cut off"));
}

TEST_CASE("each key of a walk is one step, for the agents too, in the maze as it is drawn") {
  HeadlessApp app(1);
  MazeStage& stage = paused_maze(app, "map=sxg,ooo");
  stage.set_mode(MazeStage::Mode::kWalk);
  for (const int way : {Maze::kRight, Maze::kRight, Maze::kDown}) stage.walk(way);
  stage.update(9, [] { return true; });
  CHECK(stage.step() == 3);
  CHECK(stage.driver()->episode().summary.outcome.reward == -201);
  stage.paint(1, kOpen);
  for (const int way : {Maze::kRight, Maze::kRight, Maze::kRight}) stage.walk(way);
  CHECK(stage.driver()->episode().summary.outcome.reward == -1);
}

TEST_CASE("the sentence on a cell names the winner, and gives the true reason") {
  const auto sentence = [](std::array<double, 4> q, std::array<double, 4> tau, double aim,
                           int taken) {
    Reasons reasons{
        .q = PerAction(4, q), .aim = Aim{aim}, .terms = ReferenceTerms{PerAction(4, tau)}};
    for (int a = 0; a < 4; ++a) reasons.aim->satisfied |= satisfies(q.at(a), tau.at(a), aim);
    return why_it_wins({{reasons, {1, 1, 1, 0}}, taken});
  };
  using doctest::Contains;
  CHECK(sentence({-50, -55, -9, -9}, {5, 5, 9, 9}, -0.7, 3).c_str() ==
        Contains("Left at least costs less"));
  CHECK(sentence({-4, -3, -5, 0}, {4, 4, 5, 0}, -0.8, 1).c_str() ==
        Contains("Right wins because it reaches"));
  CHECK(sentence({-4, -3, -5, 0}, {4, 4, 5, 0}, -0.7, 1).c_str() ==
        Contains("Right wins because it comes closest"));
  CHECK(sentence({-4, -3, -5, 0}, {4, 4, 5, 0}, -0.7, 3).c_str() ==
        Contains("Left, of which it knows nothing"));
  CHECK(sentence({-4, -3, -5, -6}, {4, 3, 5, 6}, -0.7, 1).c_str() ==
        Contains("Right, the way that still looks"));
}

TEST_CASE("any maze with any agents can be drawn, described and exported, at any size") {
  Random random(5);
  for (int trial = 0; trial < 40; ++trial) {
    Experiment experiment = random_experiment(random, lab_named("maze"));
    experiment.values.set(kEpisodes, 4.0);
    experiment.values.set(kMaxSteps, 1.0 + below(random, 150));
    CAPTURE(to_link(experiment));
    MazeStage stage;
    stage.open(experiment);
    stage.go_to(below(random, 4));
    stage.show_detail(fmt::format("step{}{}", below(random, 9), trial % 3 == 0 ? "-visits" : ""));
    catch_up(stage);
    Recorder canvas;
    const Rect area{0, 0, 60.F + 900 * random.uniform(), 60.F + 500 * random.uniform()};
    const auto tiles = maze_tiles(area, stage.maze(), experiment.agent_count(), stage.focus());
    for (int agent = 0; agent < experiment.agent_count(); ++agent) {
      draw_maze(canvas, tiles.at(agent).plot, stage.maze(), stage.picture(agent, {}));
      canvas.words += describe_maze(stage.maze(), stage.knowledge(agent), "").summary;
      const auto choice = stage.choice_at(agent, stage.maze().start());
      if (!choice) continue;
      draw_arms_chart(canvas, {0, 0, 340, 220}, chart_of(*choice, agent));
      canvas.words += describe_cell("", *choice).summary;
    }
    for (const Figure& figure : stage.figures(Batch(experiment, 1), PageView::kWatch))
      figure.draw(canvas, {0, 0, figure.size.x, figure.size.y});
    const Film film = stage.film();
    for (const int frame : {0, film.frames / 2, film.frames - 1})
      film.frame(frame).draw(canvas, area);
    require_sound(canvas);
  }
}

}  // namespace lslab
