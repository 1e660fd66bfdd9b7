#include "experiment/batch.h"

#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "labs/episodic/engine/replay.h"

namespace lslab {

TEST_CASE("a run is the same alone, in any lane, and replayed") {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    Experiment experiment =
        random_experiment(random, lab_named(trial % 4 == 0 ? "mountaincar" : "acrobot"));
    experiment.values.set(kEpisodes, 12.0);
    experiment.values.set(kMaxSteps, 1.0 + below(random, 300));
    if (const Setting* substeps = find_setting(experiment.lab->settings, "substeps"))
      experiment.values.set(*substeps, 1.0 + below(random, 4));
    CAPTURE(to_link(experiment));
    const auto together = records_of(experiment, {0, 10, 7});
    for (int i = 0; i < 7; ++i) {
      REQUIRE(records_of(experiment, {0, 10 + i, 1}).front() == together[i]);
    }
    Replay replay(experiment, 0, 15);
    for (const std::uint64_t steps : together[5].curves[0]) {
      const EpisodeSummary episode = replay.play_episode();
      if (episode.diverged) break;
      REQUIRE(episode.outcome.steps == steps);
    }
  }
}

TEST_CASE("a lane that has diverged spoils no later run") {
  const Experiment experiment = parse_link("a1=lsrl&alpha=2&episodes=40");
  const auto together = records_of(experiment, {0, 0, 10});
  CHECK(std::ranges::any_of(together, &RunRecord::diverged));
  CHECK(records_of(experiment, {0, 9, 1}).front() == together[9]);
}

TEST_CASE("results do not depend on threads, other agents, or how the runs are split") {
  const Experiment experiment = parse_link("runs=23&episodes=20");
  const Batch whole = run_batch(experiment, 1);
  for (const int threads : {2, 5, 100})
    CHECK(run_batch(experiment, threads).digest() == whole.digest());
  CHECK(run_batch(parse_link("runs=23&episodes=20&seed=2"), 1).digest() != whole.digest());

  const Tally head = run_batch(parse_link("a1=lsrl&runs=9&episodes=20"), 1).tallies()[0];
  const Tally tail =
      run_batch(parse_link("a1=lsrl&runs=14&first_run=9&episodes=20"), 1).tallies()[0];
  std::vector<double> joined = head.by_run(0);
  std::ranges::copy(tail.by_run(0), std::back_inserter(joined));
  CHECK(joined == whole.tallies()[2].by_run(0));
  CHECK(head.digest() + tail.digest() == whole.tallies()[2].digest());
}

TEST_CASE("a long curve is pooled into at most 2,000 points, and keeps its mean") {
  const Tally tally = run_batch(parse_link("a1=egreedy&runs=2&episodes=4001"), 1).tallies()[0];
  const CurveShape& shape = tally.shape();
  CHECK(shape.points == 1334);
  double steps = 0;
  for (int point = 0; point < shape.points; ++point) {
    steps += tally.at(0, point).mean * (shape.before(point + 1) - shape.before(point));
  }
  CHECK(near(2 * steps, static_cast<double>(tally.steps()), 1e-3));
  CHECK(near(steps / 4001, tally.headline().mean, 1e-9));
}

TEST_CASE("large learners are given to fewer workers") {
  CHECK(Batch(parse_link(""), 16).workers() == 16);
  CHECK(Batch(parse_link("bins=24"), 16).workers() == 3);
  // Small weights, but traces that never fade need a log of the whole episode.
  CHECK(Batch(parse_link("tilings=60&bins=2&lambda=1&max_steps=100000"), 16).workers() <= 8);
}

}  // namespace lslab
