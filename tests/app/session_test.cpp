#include "app/headless_app.h"
#include "experiment/link.h"
#include "support.h"

namespace lslab {
namespace {

void compute(HeadlessApp& app, const WorkOrder& order) { app.accept(order, carry_out(order)); }

}  // namespace

TEST_CASE("cancelling keeps the finished runs, and resuming gives the same result") {
  HeadlessApp app(3);
  app.open("runs=10");
  Session& session = app.session;
  compute(app, app.next_order().value());
  const WorkOrder late = app.next_order().value();
  session.cancel();
  CHECK_FALSE(app.next_order());
  compute(app, late);
  CHECK(session.batch().finished_runs() == 4);

  session.run();
  while (const auto order = app.next_order()) compute(app, *order);
  CHECK(session.status() == Session::Status::kDone);
  CHECK(session.batch().digest() == run_batch(app.experiment(), 1).digest());
}

TEST_CASE("a result for an earlier experiment is never counted") {
  HeadlessApp app(1);
  app.open("runs=4&episodes=5");
  const WorkOrder order = app.next_order().value();
  app.set("seed", "2");
  CHECK(app.next_order().value().chunk == order.chunk);
  compute(app, order);
  CHECK(app.session.batch().finished_runs() == 0);
}

TEST_CASE("the time left comes from the pace so far, and a stop does not count") {
  HeadlessApp app(1);
  app.open("a1=lsrl&runs=16");
  Session& session = app.session;
  session.set_time(100);
  const WorkOrder quarter = app.next_order().value();
  session.set_time(102);
  compute(app, quarter);
  session.cancel();
  session.set_time(500);
  session.run();
  session.set_time(501);
  CHECK(session.seconds_left() == 5);
}

TEST_CASE("a costly link waits for Run") {
  HeadlessApp app(2);
  CHECK(app.session.status() == Session::Status::kRunning);
  for (const auto* link : {"runs=100000", "bins=24", "substeps=100"}) {
    app.open(link);
    CHECK(app.session.status() == Session::Status::kWaiting);
    CHECK_FALSE(app.next_order());
  }
  app.session.run();
  CHECK(app.next_order());
}

TEST_CASE("edits reach the link, and a refused one changes nothing") {
  HeadlessApp app(1);
  const auto& kinds = app.experiment().lab->agent_kinds;
  app.set("a2.alpha", "0.5");
  app.set("alpha", "0.3");  // for every agent, also one that had its own
  app.add_agent(*kinds[2]);
  app.remove_agent(0);
  app.set_kind(0, *kinds[0]);
  app.set("a3.reference", "previous");
  const std::string link = "#v=1&a1=egreedy&a2=lsrl&a3=lsrl&alpha=0.3&a3.reference=previous";
  CHECK(app.session.link() == link);

  const int job = app.session.job();
  CHECK(refusal([&] { app.set("bins", "64"); }) != "no error");
  CHECK(refusal([&] { app.set("runs", "1&seed=2"); }) != "no error");
  CHECK(refusal([&] { app.open("runs=0"); }) != "no error");
  CHECK(app.session.link() == link);
  CHECK(app.session.job() == job);
}

}  // namespace lslab
