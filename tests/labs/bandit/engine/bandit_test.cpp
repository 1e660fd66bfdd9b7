#include "experiment/batch.h"
#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "labs/bandit/engine/comparison.h"
#include "labs/bandit/engine/odds_map.h"

namespace lslab {
namespace {

Tally first_tally(const std::string& keys) {
  return run_batch(parse_link("lab=bandit&" + keys), 1).tallies()[0];
}

}  // namespace

TEST_CASE("a bandit run is the same alone, in any lane, and through a worker's bytes") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Experiment experiment = random_experiment(random, lab_named("bandit"));
    experiment.values.set(kSteps, 1.0 + below(random, 300));
    experiment.values.set(kChangeEvery, 1.0 * below(random, 2) * below(random, 50));
    CAPTURE(to_link(experiment));
    const auto together = records_of(experiment, {0, 10, 19});
    for (const int i : {0, 3, 6, 18})
      REQUIRE(records_of(experiment, {0, 10 + i, 1}).front() == together[i]);

    const Tally whole = tally_of(experiment, {0, 10, 19});
    Tally joined(experiment, 10, 19);
    for (const Chunk chunk : {Chunk{0, 17, 12}, Chunk{0, 10, 7}}) {
      Tally part(experiment, chunk.first_run, chunk.runs);
      part.load_bytes(tally_of(experiment, chunk).bytes());
      joined.merge(part);
    }
    REQUIRE(joined.bytes() == whole.bytes());
    for (int point = 1; point < whole.shape().points; ++point) {
      REQUIRE(whole.at(kRegret, point).mean >= whole.at(kRegret, point - 1).mean);
    }
  }
}

TEST_CASE("equal arms cost nothing, also when they change") {
  for (const std::string keys : {"", "&change_every=7"}) {
    const Tally tally = first_tally("arms=0.5,0.5&runs=1&a1=ucb1" + keys);
    CHECK(tally.headline().mean == 0);
    CHECK(tally.overall(kBestArm).mean == 1);
  }
}

TEST_CASE("the three measures, where they can be counted by hand") {
  const Tally greedy = first_tally("arms=0,1&a1=greedy&steps=10&runs=400");
  CHECK(greedy.headline().mean == 1);
  CHECK(greedy.overall(kBestArm).mean == 0.9);
  CHECK(near(greedy.overall(kSwitchRate).mean, 0.15, 0.01));  // twice if it began with the best
  CHECK(greedy.at(kSwitchRate, 0).mean == 0);
  CHECK(greedy.at(kSwitchRate, 1).mean == 1);

  // One point of this curve holds more millionths than 32 bits do.
  const Tally random = first_tally("arms=0,1&a1=egreedy&epsilon=1&steps=3000000&runs=1");
  CHECK(near(random.headline().mean, 3e6 * (1 - random.overall(kBestArm).mean), 1e-3));
  CHECK(near(random.headline().mean, 1.5e6, 4000));
}

TEST_CASE("given odds change places, random odds are drawn anew, and both on time") {
  for (const std::string arms : {"0.1,0.2,0.3,0.4", "random:4"}) {
    const Experiment experiment = parse_link("lab=bandit&change_every=5&arms=" + arms);
    BanditRun run(experiment, 0);
    run.start(experiment, 0);
    for (int pull = 1; pull <= 40; ++pull) {
      const auto before = run.bandit.odds();
      run.pull(run.agent->choose());
      const auto after = run.bandit.odds();
      for (int arm = 0; arm < 4; ++arm) REQUIRE((after[arm] != before[arm]) == (pull % 5 == 0));
      REQUIRE(std::ranges::is_permutation(before, after) == (pull % 5 != 0 || arms != "random:4"));
    }
  }
}

TEST_CASE("arms are read as people type them, and refused past their limits") {
  const auto spelt = [](const std::string& text) {
    return parse_link("lab=bandit&arms=" + text).values.text(kArms);
  };
  CHECK(spelt(" .40 , 6e-1,1 ") == "0.4,0.6,1");
  CHECK(spelt("RANDOM: 1000") == "random:1000");
  CHECK(spelt("0.1234567%2C0") == "0.123457,0");
  std::string too_many = "0";
  for (int arm = 0; arm < kMostArms; ++arm) too_many += ",0";
  for (const std::string text : {"0.5", "0,4;0,6", "0.4,,0.6", "0.4,1.1", "0.4,nan", "random:1",
                                 "random:1001", "random:2.5", "random", "", too_many.c_str()}) {
    CHECK(refusal([&] { spelt(text); }).c_str() ==
          doctest::Contains("2 to 1,000 odds from 0 to 1"));
  }
}

TEST_CASE("the map has every cell once, and a cell is just what its link gives") {
  std::vector<int> seen(kMapSide * kMapSide);
  for (const MapCell cell : map_order()) ++seen.at(cell.y * kMapSide + cell.x);
  CHECK(std::ranges::count(seen, 1) == std::ssize(seen));

  const Experiment map =
      map_experiment(parse_link("lab=bandit&seed=5&arms=random:9&change_every=3&reference=0.7"), 1);
  for (const int index : {7, 100, 1500}) {
    const Tally tally = first_tally("seed=5&a1=lsrl&reference=0.7&runs=100&steps=200&arms=" +
                                    map_order()[index].arms());
    const MapValues values = compute_map(map, index, 1).front();
    for (int measure = 0; measure < kBanditMeasures; ++measure)
      CHECK(values.at(measure) == static_cast<float>(tally.overall(measure).mean));
  }
}

}  // namespace lslab
