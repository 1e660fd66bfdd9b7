#include "app/app.h"
#include "app/episodic/stage.h"
#include "experiment/link.h"
#include "support.h"

namespace lslab {
namespace {

void compute_all(App& app) {
  while (const auto order = app.next_order()) app.accept(*order, carry_out(*order));
}

}  // namespace

TEST_CASE("a sweep is in the link, survives a stop, and stays while a point is watched") {
  const std::string link =
      "#v=1&runs=4&episodes=5&view=sweep&over=alpha=0.2,0.4&over2=lambda=0,0.5";
  App app(2);
  app.open(link);
  CHECK(app.link() == link);
  LiveSweep& live = *app.bench().shown();
  const WorkOrder late = app.next_order().value();
  live.cancel();
  CHECK_FALSE(app.wants(late));
  live.run();
  compute_all(app);
  REQUIRE(live.finished() == 4);

  app.adopt(live.sweep()->at(1), ViewName::kWatch);
  CHECK(app.link() == "#v=1&runs=4&episodes=5&alpha=0.2&lambda=0.5");
  compute_all(app);
  CHECK(live.standings()[1][2].mean.mean == app.session.batch().tallies()[2].headline().mean);
  app.open(link);
  CHECK(live.finished() == 4);
  app.set("seed", "2");
  CHECK(live.finished() == 0);
}

TEST_CASE("a sweep that is out of view or costly waits, and one that no longer fits says why") {
  App app(2);
  app.open("runs=4&episodes=5&over=temperature=1,2");
  const LiveSweep& live = *app.bench().shown();
  app.set_view(ViewName::kWatch);
  app.set("seed", "2");
  compute_all(app);
  CHECK(live.finished() == 0);
  app.set_view(ViewName::kSweep);
  compute_all(app);
  CHECK(live.finished() == 2);

  CHECK(refusal([&] { app.set_axes({"alpha=9"}); }) != "no error");
  CHECK(live.finished() == 2);
  app.remove_agent(1);
  CHECK(live.error().c_str() == doctest::Contains("none of these agents has temperature"));
  CHECK(refusal([&] { App(1).open(app.link()); }) == "no error");
  app.open("over=alpha=0.1:1:50");
  CHECK(live.status() == LongWork::Status::kWaiting);
}

TEST_CASE("a tuning ends in a report on the user's seed, which an edit withdraws") {
  App app(2);
  app.open("runs=4&episodes=20&seed=9&view=tune");
  compute_all(app);
  REQUIRE(app.bench().report() != nullptr);
  CHECK(app.bench().report()->comparison());
  CHECK(app.bench().report()->experiment().values.number(kSeed) == 9);
  app.set("lambda", "0");
  CHECK(app.bench().report() == nullptr);
}

TEST_CASE("the maps follow the episode and the plane, and show where the car has been") {
  App app(1);
  app.open("lab=mountaincar&view=inside");
  auto& stage = app.scene<Stage>();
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
