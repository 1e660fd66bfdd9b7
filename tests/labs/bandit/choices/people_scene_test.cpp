#include "app/exports.h"
#include "app/headless_app.h"
#include "labs/bandit/scene/bandit_stage.h"
#include "report/recorder.h"
#include "support.h"

namespace lslab::choices {
namespace {

void finish_fitting(App& app) {
  while (app.main_work().status() == LongWork::Status::kRunning) {
    const WorkOrder order = app.next_order().value();
    app.accept(order, carry_out(order));
  }
}

std::string exported(App& app, const std::string& file) {
  const auto all = exports(app);
  const auto found = std::ranges::find(all, file, &Export::file);
  REQUIRE(found != all.end());
  return found->make();
}

constexpr std::string_view kTwoPeople =
    "subject,choice,reward\n=x<y,1,1\n=x<y,2,0\n=x<y,1,1\nz,2,1\nz,2,0\n";

}  // namespace

TEST_CASE("own choices are in a saved file and in no link, and their fit outlasts another view") {
  HeadlessApp app(1);
  app.import_data(kTwoPeople);
  CHECK(app.link() == "#v=1&lab=bandit&view=people");
  const WorkOrder first = app.next_order().value();
  app.set_view(PageView::kWatch);
  CHECK_FALSE(app.wants(first));
  app.set_view(kPeopleView);
  CHECK(refusal([&] { exported(app, "fit.csv"); }).c_str() ==
        doctest::Contains("Not all the people"));
  finish_fitting(app);
  const std::string csv = exported(app, "fit.csv");
  CHECK(csv.c_str() == doctest::Contains("\n'=x<y,wsls,3,"));
  CHECK(exported(app, "person.svg").find("=x&#60;y") != std::string::npos);
  CHECK(exported(app, "person.svg").find("lab=bandit") == std::string::npos);

  CHECK(refusal([&] { app.import_data("choice,reward\n1,1\n2,oops"); }).c_str() ==
        doctest::Contains("Row 3"));
  HeadlessApp later(1);
  later.open_file(app.file());
  finish_fitting(later);
  CHECK(exported(later, "fit.csv") == csv);
}

TEST_CASE("a class's codes are fitted as their games were, and a chat's names are not kept") {
  Random random(1);
  std::string chat;
  std::vector<double> bics;
  for (const int arms : {2, 5}) {
    BlindGame game(arms, 7);
    while (!game.verdict()) game.pull(random.below(2));
    chat += "Ann: " + game.code().text() + "\n";
    bics.push_back(game.verdict()->fit.models[5].bic);
  }
  HeadlessApp app(1);
  app.import_data(chat);
  finish_fitting(app);
  const Analysis& analysis = app.scene_as<BanditStage>().people.work().analysis();
  CHECK(std::vector{analysis.fits.at(0).models[5].bic, analysis.fits.at(1).models[5].bic} == bics);
  CHECK(app.file().find("Ann") == std::string::npos);
  CHECK(refusal([&] { app.import_data(chat.substr(0, chat.size() - 3)); }).c_str() ==
        doctest::Contains("cut short"));
}

TEST_CASE("no picture of choices holds a NaN, however odd the people") {
  Random random(1);
  for (int trial = 0; trial < 12; ++trial) {
    std::string text = "subject,block,choice,reward\np,0,1,0\np,0,2,1\n";
    for (int row = random.below(40); row > 0; --row)
      text += fmt::format("{},{},{},{}\n", row % (1 + trial % 3), row / 9,
                          1 + random.below(1 + trial % 4), random.below(1 + trial % 5));
    HeadlessApp app(1);
    app.import_data(text +
                    "#lslab arm=*\n#lslab keep=*\n#lslab recovery=" + (trial == 1 ? "on" : "off"));
    finish_fitting(app);
    const auto figures = app.scene().figures(app.session.batch(), kPeopleView);
    CHECK(figures.size() == (trial == 1 ? 6 : 5));
    Recorder canvas;
    for (const Figure& figure : figures) figure.draw(canvas, {0, 0, figure.size.x, figure.size.y});
    require_sound(canvas);
  }
}

}  // namespace lslab::choices
