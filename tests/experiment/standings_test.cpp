#include "experiment/standings.h"
#include "experiment/link.h"
#include "experiment/sweep_run.h"
#include "support.h"

namespace lslab {

namespace {

// Calls `visit` with the experiment under so many seeds.
void for_each_seed(const std::string& link, int seeds,
                   const std::function<void(const Batch&)>& visit) {
  SweepRun run(Sweep(parse_link(link), {fmt::format("seed=1:{0}:{0}", seeds)}), 2);
  finish(run, [&](int /*point*/, const Batch& batch) { visit(batch); });
}

}  // namespace

TEST_CASE("an agent that fails rarely and badly is not called the better one") {
  // LS's true regret is 24.7, and Thompson's 3.7. In most runs LS has next to none.
  for (const int runs : {10, 30}) {
    int wrong = 0;
    int covered = 0;
    for_each_seed(fmt::format("lab=bandit&arms=0.55,0.9&a1=ls&a2=thompson&runs={}", runs), 100,
                  [&](const Batch& batch) {
                    wrong += int{pairings(batch).front().better == 0};
                    const auto [low, high] = batch.tallies()[0].headline().ci95.value();
                    covered += int{low <= 24.7 && 24.7 <= high};
                  });
    CHECK(wrong <= 2);
    CHECK(covered >= 93);
  }
}

TEST_CASE("among twelve equal agents, hardly any experiment has a verdict") {
  // A hair more of warmth sends a run another way, and makes it no better.
  std::string link = "lab=bandit&runs=200&steps=20&arms=0.4,0.6";
  for (int agent = 1; agent <= kMostAgents; ++agent)
    link += fmt::format("&a{0}=softmax&a{0}.temperature=0.1{0:03}", agent);
  int with_verdict = 0;
  for_each_seed(link, 40, [&](const Batch& batch) {
    with_verdict += int{std::ranges::any_of(
        pairings(batch), [](const Pairing& pair) { return pair.better.has_value(); })};
  });
  CHECK(with_verdict <= 1);
}

TEST_CASE("a gap that would do for one pair is not enough for one of many") {
  Contender first{{}, {-1, 3}};
  for (int run = 0; run < 30; ++run) first.figures.push_back(run % 2 == 0 ? -0.4 : 1.6);
  const Contender second{std::vector<double>(30), {0, 0}};
  CHECK(gap_between(first, second, {-9, 9}, 1).lower == 1);
  CHECK_FALSE(gap_between(first, second, {-9, 9}, 66).lower);
}

TEST_CASE("no interval leaves what is possible, or its own mean") {
  const Batch batch = run_batch(parse_link("lab=bandit&arms=0.6,0.8&runs=10&a1=ls"), 1);
  const Tally& tally = batch.tallies()[0];
  const auto check = [](const Estimate& estimate, double most) {
    const auto [low, high] = estimate.ci95.value();
    CHECK((0 <= low && low <= estimate.mean && estimate.mean <= high && high <= most + 1e-9));
  };
  for (int point = 0; point < tally.shape().points; ++point) {
    check(tally.at(0, point), 0.2 * tally.shape().before(point + 1));
    check(tally.at(1, point), 1);
  }
  check(standings(batch)[0].interquartile_mean, 200);
  check(standings(batch)[0].final, 40);
}

}  // namespace lslab
