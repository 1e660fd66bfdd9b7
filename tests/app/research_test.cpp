#include "app/headless_app.h"
#include "experiment/link.h"
#include "support.h"

namespace lslab {
namespace {

void compute_all(HeadlessApp& app) {
  while (const auto order = app.next_order()) app.accept(*order, carry_out(*order));
}

}  // namespace

TEST_CASE("a sweep is in the link, survives a stop, and stays while a point is watched") {
  const std::string link =
      "#v=1&runs=4&episodes=5&view=sweep&over=alpha=0.2,0.4&over2=lambda=0,0.5";
  HeadlessApp app(2);
  app.open(link);
  CHECK(app.link() == link);
  LiveSweep& live = *app.research().shown();
  const WorkOrder late = app.next_order().value();
  live.cancel();
  CHECK_FALSE(app.wants(late));
  live.run();
  compute_all(app);
  REQUIRE(live.finished() == 4);

  app.adopt(live.sweep()->at(1), PageView::kWatch);
  CHECK(app.link() == "#v=1&runs=4&episodes=5&alpha=0.2&lambda=0.5");
  compute_all(app);
  CHECK(live.standings()[1][2].mean.mean == app.session.batch().tallies()[2].headline().mean);
  app.open(link);
  CHECK(live.finished() == 4);
  app.set("seed", "2");
  CHECK(live.finished() == 0);
}

TEST_CASE("a sweep that is out of view or costly waits, and one that no longer fits says why") {
  HeadlessApp app(2);
  app.open("runs=4&episodes=5&over=temperature=1,2");
  const LiveSweep& live = *app.research().shown();
  app.set_view(PageView::kWatch);
  app.set("seed", "2");
  compute_all(app);
  CHECK(live.finished() == 0);
  app.set_view(PageView::kSweep);
  compute_all(app);
  CHECK(live.finished() == 2);

  CHECK(refusal([&] { app.set_axes({"alpha=9"}); }) != "no error");
  CHECK(live.finished() == 2);
  app.remove_agent(1);
  CHECK(live.error(app.experiment()).c_str() ==
        doctest::Contains("none of these agents has temperature"));
  const Catalogue catalogue{{"none of these agents has {}", "{}がありません"}};
  {
    const InLanguage japanese(&catalogue);
    CHECK(live.error(app.experiment()).c_str() == doctest::Contains("temperatureがありません"));
  }
  CHECK(refusal([&] { HeadlessApp(1).open(app.link()); }) == "no error");
  app.open("over=alpha=0.1:1:50");
  CHECK(live.status() == LongWork::Status::kWaiting);
}

TEST_CASE("an axis stays with its agent when another is removed, and goes with its own") {
  HeadlessApp app(1);
  app.open("runs=2&episodes=2&over=a2.alpha=0.1,0.2&over2=a3.lambda=0,1");
  app.remove_agent(0);
  CHECK(app.link().ends_with("&over=a1.alpha=0.1,0.2&over2=a2.lambda=0,1"));
  app.remove_agent(0);
  CHECK(app.link().ends_with("&view=sweep&over=a1.lambda=0,1"));
}

TEST_CASE("a tuning ends in a report on the user's seed, which an edit withdraws") {
  HeadlessApp app(2);
  app.open("runs=4&episodes=20&seed=9&view=tune");
  compute_all(app);
  REQUIRE(app.research().report() != nullptr);
  CHECK(app.research().report()->comparison());
  CHECK(app.research().report()->experiment().values.number(kSeed) == 9);
  app.set("lambda", "0");
  CHECK(app.research().report() == nullptr);
}

}  // namespace lslab
