#include <doctest/doctest.h>

#include "core/samples.h"
#include "experiment/batch.h"
#include "experiment/link.h"
#include "experiment/link_checks.h"
#include "experiment/shortest_link.h"
#include "experiment/tuning.h"
#include "formula/evaluator.h"
#include "formula/typed_settings.h"
#include "labs/bandit/engine/bandit_run.h"
#include "report/result_text.h"
#include "support.h"

namespace lslab {
namespace {

Experiment typed_bandit(const std::string& keys) {
  return parse_link("lab=bandit&a1=formula&" + keys);
}

TEST_CASE("each agent's formula gives its regret, within sampling error") {
  for (const AgentInfo* kind : lab_named("bandit").agent_kinds) {
    if (kind->as_formula == nullptr) continue;
    for (const std::string arms :
         {"0.2,0.4", "0.6,0.8", "random:2", "random:7&change_every=70&forgetting=0.02"}) {
      Experiment experiment =
          typed_bandit(fmt::format("a2={}&runs=1500&steps=200&arms={}", kind->name, arms));
      set_keys(experiment, parse_pairs(kind->as_formula(experiment.agents[1].values)));
      CAPTURE(to_link(experiment));
      const Batch batch = run_batch(experiment, 2);
      const Summary typed = summary_of(batch.tallies()[0].by_run(0));
      const Summary own = summary_of(batch.tallies()[1].by_run(0));
      CHECK(near(typed.mean, own.mean, 3.5 * std::sqrt((typed.variance + own.variance) / 1500)));
    }
  }
}

TEST_CASE("an unchanged copy of LS or RS has the same luck, so nearly all its runs are the same") {
  for (const std::string keys : {"a2=ls&arms=0.6,0.8", "a2=rs&value=w - n*R"}) {
    const Batch batch = run_batch(typed_bandit(keys), 2);
    const std::vector<double> typed = batch.tallies()[0].by_run(0);
    const std::vector<double> own = batch.tallies()[1].by_run(0);
    // LS adds its terms in another order, so rounding can break a tie the other way.
    double same = 0;
    for (std::size_t run = 0; run < own.size(); ++run) same += typed[run] == own[run] ? 1 : 0;
    CHECK(same > 0.95 * static_cast<double>(own.size()));
  }
}

TEST_CASE("the numbers that explain a typed choice give its value") {
  for (const std::string arms : {"2", "5"}) {
    const Experiment experiment = typed_bandit(
        "reference=adaptive&update=v + (reward - v)/n&value=w + 2l + 3n + 5v + 7last + random + "
        "11w_H + 13l_H + n_H - "
        "17w_L + 19l_L + 2n_L + t/arms + R&arms=random:" +
        arms);
    const Values& values = experiment.agents[0].values;
    const Expression expression = expression_of(values, *find_setting(values.settings(), "value"));
    BanditRun run(experiment, 0);
    run.start(experiment, 0);
    for (int pull = 0; pull < 60; ++pull) {
      const Ints arm = run.agent->choose();
      const BanditReasons reasons = run.agent->reasons();
      if (reasons.formula) {
        const ArmReasons& chosen = reasons.arms[reasons.chosen];
        REQUIRE(near(evaluate(expression, reasons.named.numbers), chosen.value, 1e-3));
        REQUIRE(near(reasons.named.numbers[3], chosen.rate().value(), 1e-5));
        REQUIRE(reasons.arms[reasons.ground[0]].pulls() >= reasons.arms[reasons.ground[1]].pulls());
      }
      run.pull(arm);
    }
  }
}

TEST_CASE("win-stay, lose-shift does just that, and a formula that prefers H favours no arm") {
  const Experiment experiment = typed_bandit("value=if(last, v, 0.5)&update=reward");
  BanditRun run(experiment, 0);
  run.start(experiment, 0);
  Ints arm = run.agent->choose();
  for (int pull = 0; pull < 100; ++pull) {
    const Mask won = run.pull(arm).won;
    const Ints before = std::exchange(arm, run.agent->choose());
    if (pull > 0) REQUIRE_FALSE(any((arm == before) != won));
  }
  const Batch batch = run_batch(typed_bandit("value=w = w_H&arms=0,1&steps=3&runs=4000"), 1);
  CHECK(near(batch.tallies()[0].overall(1).mean, 0.5, 0.01));
}

TEST_CASE("a value that is not finite counts as R, and the result says how often") {
  const Batch batch =
      run_batch(typed_bandit("value=if(w, 0/0, 0.4)&reference=0.3&arms=0,1&runs=9&steps=100"), 2);
  CHECK(batch.tallies()[0].not_finite() == 9 * 98);
  CHECK(batch.tallies()[0].headline().mean == 99);
  CHECK(result_table(batch).find("No finite value at 98% of steps") != std::string::npos);
  CHECK(run_batch(typed_bandit("runs=9"), 1).tallies()[0].not_finite() == 0);
}

TEST_CASE("parameters are keys: in links, labels, sweeps and tuning") {
  const Experiment experiment =
      typed_bandit("a2=formula&value=w/n + C*sqrt(ln(t)/n)&a2.param.z=3&param.c=1.4&a2.param.C=2");
  CHECK(parse_link(to_link(experiment)) == experiment);
  CHECK(experiment.labels() == std::vector<std::string>{"Your formula c=1.4", "Your formula c=2"});
  CHECK(idle_keys(experiment, parse_pairs("a2.param.z=3&param.c=1")).size() == 1);
  const Sweep sweep(experiment, {"a1.param.c=0:2:9"});
  CHECK(sweep.at(2).labels()[0] == "Your formula c=0.5");
  CHECK(tuning_sweep(experiment, {}).axes()[0].text ==
        "a1.param.c=0.175,0.35,0.7,1.4,2.8,5.6,11.2");

  std::string nine;
  for (int i = 1; i <= 9; ++i) nine += fmt::format("&a1.param.k{}=1", i);
  for (const auto& [keys, cause] :
       std::vector<std::pair<std::string, std::string>>{{nine, "the limit is 8 parameters"},
                                                        {"param.n=1", "already has a meaning"},
                                                        {"param.2x=1", "a name is a letter"},
                                                        {"param.k=lots", "must be a number"},
                                                        {"a1=ls&param.k=1", "there is none"},
                                                        {"value=reward", "no name reward"}})
    CHECK(refusal([&, &keys = keys] { typed_bandit(keys); }).find(cause) != std::string::npos);
}

TEST_CASE("a typed link keeps its last bracket, and not the sentence's") {
  CHECK(parse_link("(see https://example.org/#lab=bandit&a1=formula&value=sqrt(ln(t)).") ==
        typed_bandit("value=sqrt(ln(t))"));
  CHECK(parse_link("[this](https://example.org/#lab=bandit&a1=formula&value=ln(t))") ==
        typed_bandit("value=ln(t)"));
}

TEST_CASE("a name stays text in a spreadsheet") {
  const std::string csv = runs_csv(run_batch(typed_bandit(R"(runs=1&name==HYPERLINK("x",1))"), 1));
  CHECK(csv.find(R"x(a1,"'=HYPERLINK(""x"",1)",0,)x") != std::string::npos);
}

}  // namespace
}  // namespace lslab
