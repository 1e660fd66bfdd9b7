#include "app/app.h"
#include "experiment/link.h"
#include "support.h"

namespace lslab {
namespace {

void compute(Session& session, int job, Chunk chunk) {
  session.accept(job, chunk, session.experiment().lab->simulate(session.experiment(), chunk));
}

}  // namespace

TEST_CASE("cancelling keeps the finished runs, and resuming gives the same result") {
  App app(3);
  app.open("runs=10&episodes=5");
  Session& session = app.session;
  const int job = session.job();
  compute(session, job, session.next_chunk().value_or(Chunk{}));
  const Chunk late = session.next_chunk().value_or(Chunk{});
  session.cancel();
  CHECK_FALSE(session.next_chunk());
  compute(session, job, late);
  CHECK(session.batch().finished_runs() == 4);

  session.run();
  while (const auto chunk = session.next_chunk()) compute(session, session.job(), *chunk);
  CHECK(session.status() == Session::Status::kDone);
  CHECK(session.batch().digest() == run_batch(app.experiment(), 1).digest());
}

TEST_CASE("a result for an earlier experiment is never counted") {
  App app(1);
  app.open("runs=4&episodes=5");
  const int job = app.session.job();
  const Chunk chunk = app.session.next_chunk().value_or(Chunk{});
  app.set("seed", "2");
  CHECK(app.session.next_chunk() == chunk);
  compute(app.session, job, chunk);
  CHECK(app.session.batch().finished_runs() == 0);
}

TEST_CASE("the time left comes from the pace so far, and a stop does not count") {
  App app(1);
  app.open("a1=lsrl&runs=16&episodes=1");
  Session& session = app.session;
  session.set_time(100);
  const Chunk quarter = session.next_chunk().value_or(Chunk{});
  session.set_time(102);
  compute(session, session.job(), quarter);
  session.cancel();
  session.set_time(500);
  session.run();
  session.set_time(501);
  CHECK(session.seconds_left() == 5);
}

TEST_CASE("a costly link waits for Run") {
  App app(2);
  CHECK(app.session.status() == Session::Status::kRunning);
  for (const auto* link : {"runs=100000", "bins=24", "substeps=100"}) {
    app.open(link);
    CHECK(app.session.status() == Session::Status::kWaiting);
    CHECK_FALSE(app.session.next_chunk());
  }
  app.session.run();
  CHECK(app.session.next_chunk());
}

TEST_CASE("edits reach the link, and a refused one changes nothing") {
  App app(1);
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
