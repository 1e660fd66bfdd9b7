#include "experiment/link.h"
#include "experiment/sweep_run.h"
#include "experiment/tuning.h"
#include "support.h"

namespace lslab {
namespace {

std::string values_of(const std::string& axis) {
  const Sweep sweep(parse_link(""), {axis});
  std::string text;
  for (const Value& value : sweep.axes()[0].values) text += to_text(value) + " ";
  return text;
}

SweepStandings standings_of(const Sweep& sweep) {
  SweepStandings all(sweep.size());
  SweepRun run(sweep, 2);
  finish(run, [&](int point, const Batch& batch) { all[point] = standings(batch); });
  return all;
}

}  // namespace

TEST_CASE("an axis is a list, even steps or logarithmic ones, however it is typed") {
  CHECK(values_of(" Alpha = 0.3, .10 ") == "0.3 0.1 ");
  CHECK(values_of("lambda=0:1:9") == "0 0.125 0.25 0.375 0.5 0.625 0.75 0.875 1 ");
  CHECK(values_of("alpha=0.001:1:4:log") == "0.001 0.01 0.1 1 ");
  CHECK(values_of("bins=4:2:9") == "4 3 2 ");
  CHECK(values_of("reference=best,-0.98") == "best -0.98 ");
}

TEST_CASE("every suggested axis is allowed") {
  for (const std::string link :
       {"a4=rs&a5=lsac", "lab=mountaincar", "lab=bandit&preset=hunger", "lab=gridworld"}) {
    const Experiment experiment = parse_link(link);
    for (const Setting* setting : sweepable_settings(experiment)) {
      CAPTURE(suggested_axis(*setting));
      CHECK(refusal([&] { CHECK(Sweep(experiment, {suggested_axis(*setting)}).size() > 1); }) ==
            "no error");
    }
  }
}

TEST_CASE("a bad sweep is refused with its cause") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{}, "one or two keys, not 0"},
      {{"alpha"}, "write KEY=0.1,0.3"},
      {{"alpah=1"}, "there is no such key"},
      {{"a1=lsrl,rs"}, "name a setting"},
      {{"alpha=0.1,3"}, R"(alpha cannot be "3")"},
      {{"alpha=0.1,0.10"}, "has 0.1 twice"},
      {{"alpha=0.1:1:0.1"}, "the count must be a whole number"},
      {{"lambda=0:1:3:log"}, "must be above 0"},
      {{"reference=best:1:3"}, "must be numbers"},
      {{"zeta=1,2"}, "none of these agents has zeta"},
      {{"a1.reference=0"}, "a1 is egreedy"},
      {{"alpha=1", "alpha=2"}, "the same key"},
      {{"alpha=0.1:1:51", "lambda=0:1:50"}, "2,550 points, and the limit is 2,500"},
      {{"bins=6,64"}, "the limit is 256 MB"}};
  for (const auto& entry : cases) {
    CHECK(refusal([&] { return Sweep(parse_link(""), entry.first); }).c_str() ==
          doctest::Contains(entry.second.c_str()));
  }
}

TEST_CASE("each point is the plain experiment, with any number of threads") {
  const std::string keys = "runs=9&episodes=6&a2.alpha=0.7";
  const Sweep sweep(parse_link(keys), {"alpha=0.1,0.4,0.9", "physics=paper,sutton"});
  for (const int threads : {1, 4}) {
    std::vector<std::string> digests(sweep.size());
    SweepRun run(sweep, threads);
    run.skip(2);
    finish(run, [&](int point, const Batch& batch) { digests[point] += batch.digest(); });
    CHECK(digests[2].empty());
    CHECK(digests[3] ==
          run_batch(parse_link("runs=9&episodes=6&alpha=0.4&physics=sutton"), 1).digest());
    CHECK(digests[4] == run_batch(parse_link("runs=9&episodes=6&alpha=0.9"), 1).digest());
  }
}

TEST_CASE("tuning gives each agent its own best, from another seed") {
  const Experiment experiment = parse_link("runs=8&episodes=40&seed=5&lambda=0");
  const Sweep tuning = tuning_sweep(experiment, {"a1.alpha=0.01,0.6,2", "temperature=1000,0.5"});
  CHECK(tuning.at(0).values.number(kSeed) != 5);
  const SweepStandings tried = standings_of(tuning);
  CHECK(to_link(tuned(tuning, tried)) ==
        "#v=1&runs=8&episodes=40&seed=5&a1.alpha=0.6&lambda=0&temperature=0.5");
  CHECK_FALSE(best_point(tuning, tried, 2));
  CHECK(refusal([&] { tuning_sweep(experiment, {"bins=4,5"}); }).c_str() ==
        doctest::Contains("all agents share it"));

  const Sweep alphas = tuning_sweep(experiment, {"alpha=0.1,0.5,2"});
  CHECK(is_at_edge(alphas, 0));
  CHECK_FALSE(is_at_edge(alphas, 1));
  CHECK_FALSE(is_at_edge(alphas, 2));  // nothing larger is allowed
}

TEST_CASE("untold, tuning gives each agent an axis of its own, with its present value on it") {
  const Experiment experiment =
      parse_link("lab=bandit&runs=300&a6=rs&a6.reference=adaptive&epsilon=0.33");
  const Sweep tuning = tuning_sweep(experiment, {});
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const SweepAxis& axis = tuning.axes_of(agent).front();
    CHECK(std::ranges::count(axis.values, experiment.agents[agent].values[*axis.setting]) == 1);
  }
  const auto before = standings(run_batch(experiment, 2));
  const auto after = standings(run_batch(tuned(tuning, standings_of(tuning)), 2));
  for (int agent = 0; agent < experiment.agent_count(); ++agent)
    CHECK(after[agent].mean.mean < before[agent].mean.ci95.value().high);
  CHECK(after[2].mean.mean < before[2].mean.mean);

  CHECK(tuning_sweep(parse_link("alpha=0.12"), {}).axis_texts() ==
        std::vector<std::string>{"alpha=0.05,0.12,0.2,0.3,0.5,0.7,1"});
}

TEST_CASE("where higher is better, so is the best point and the better agent") {
  const Experiment experiment = parse_link("lab=gridworld&runs=10&steps=3000");
  const Sweep sweep(experiment, {"epsilon=1,0.1"});
  CHECK(best_point(sweep, standings_of(sweep), 0) == 1);
  const Pairing pairing =
      pairings(run_batch(parse_link("lab=gridworld&runs=60&steps=5000"), 2)).front();
  CHECK(pairing.difference.mean > 0);
  CHECK(pairing.better == 0);
  CHECK(pairing.probability_of_improvement > 0.9);
}

TEST_CASE("the final figure is over the last fifth of the episodes") {
  const Batch batch = run_batch(parse_link("a1=lsrl&runs=3&episodes=10"), 1);
  const Tally& tally = batch.tallies()[0];
  CHECK(
      near(standings(batch)[0].final.mean, (tally.at(0, 8).mean + tally.at(0, 9).mean) / 2, 1e-9));
}

}  // namespace lslab
