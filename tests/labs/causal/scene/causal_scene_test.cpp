#include "labs/causal/scene/causal_scene.h"

#include "app/exports.h"
#include "app/headless_app.h"
#include "support.h"

namespace lslab {

TEST_CASE("a participant who rates as a model does is fitted best by it") {
  for (int model = 0; model < std::ssize(*built_in_models()); ++model) {
    Participant participant{Random(model)};
    participant.rate(50);
    CHECK(participant.problem() == 0);  // nothing has been shown yet
    while (!participant.fit()) {
      while (participant.update(0.25)) {
      }
      Table seen;
      for (const int cell : participant.trials_shown()) ++(seen.*kCells.at(cell));
      participant.rate(std::round(100 * built_in_models()->at(model).judge(seen).value_or(0.5)));
    }
    CHECK(participant.fit().value().closest() == model);
  }
}

TEST_CASE("bad data changes nothing, and good data opens the causal lab") {
  HeadlessApp app(1);
  CHECK(refusal([&] { app.import_data("a,b\n1,2"); }) != "no error");
  CHECK(app.session.link() == "#v=1");

  app.import_data("1\t2\r\n3\t4\r\n");
  app.import_data("study,a,b,c,d,rating\nMine,1,2,3,4,5");
  CHECK(refusal([&] { app.import_data("a,b,c,d,rating\n1,2,x,4,5"); }) != "no error");
  CHECK(refusal([&] { app.import_data("1,5\t2\n3\t4"); }) != "no error");
  CHECK(app.session.link() == "#v=1&lab=causal&table=1,2,3,4&view=people");
  CHECK(app.scene_as<CausalScene>().studies().front().study.name == "Mine");
}

TEST_CASE("a preset is a table, and leaves the story alone") {
  HeadlessApp app(1);
  app.open("lab=causal&story=medicine");
  app.choose_preset(&app.experiment().lab->presets.front());
  CHECK(app.session.link() == "#v=1&lab=causal&preset=coincidence&story=medicine");
  CHECK(app.is_unedited());
}

TEST_CASE("a participant carries on after a reload") {
  CausalScene before;
  before.take_part(7);
  for (const double rating : {10.0, 55.0}) {
    before.participant->show_all_trials();
    before.participant->rate(rating);
  }
  CausalScene after;
  CHECK(refusal([&] {
          after.restore("participant", std::make_shared<const std::string>("nonsense"));
        }) != "no error");
  CHECK_FALSE(after.participant);
  after.restore("participant", before.own_work().at("participant"));
  for (CausalScene* scene : {&before, &after}) scene->participant->show_all_trials();
  CHECK(after.participant->ratings() == before.participant->ratings());
  CHECK(std::ranges::equal(after.participant->trials_shown(), before.participant->trials_shown()));
}

TEST_CASE("no link vouches for own ratings, and a saved file holds them") {
  const auto figure = [](App& app) {
    const auto all = exports(app);
    return std::ranges::find(all, "fits.svg", &Export::file)->make();
  };
  HeadlessApp app(1);
  app.open("lab=causal&view=people");
  CHECK(figure(app).c_str() == doctest::Contains("#v=1"));
  app.import_data("a,b,c,d,rating\n8,2,1,4,70\n4,4,4,4,35\n2,6,0,8,30");
  CHECK(figure(app).find("#v=1") == std::string::npos);
  CHECK(app.share_link({.moment = true, .digest = true}).find("digest") == std::string::npos);

  const std::string own = figure(app);
  app.visit("lab=bandit");
  app.visit("lab=causal&view=people");
  CHECK(figure(app) == own);
  HeadlessApp other(1);
  other.open_file(app.file());
  CHECK(figure(other) == own);
}

TEST_CASE("Start over begins the rating task again, and Undo brings the ratings back") {
  HeadlessApp app(1);
  app.set_up("lab=causal&view=take-part");
  app.start_guide("", "");
  auto& scene = app.scene_as<CausalScene>();
  scene.take_part(7);
  while (!scene.participant->fit()) {
    scene.participant->show_all_trials();
    scene.participant->rate(10.0 * scene.participant->problem());
  }
  const std::string code = scene.participant->code().text();
  app.note_step();
  app.start_over();
  CHECK(scene.participant->ratings().empty());
  app.undo();
  REQUIRE(scene.participant->fit());
  CHECK(scene.participant->code().text() == code);
}

}  // namespace lslab
