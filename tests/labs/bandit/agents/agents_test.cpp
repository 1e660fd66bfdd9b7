#include <algorithm>
#include <set>

#include "experiment/batch.h"
#include "experiment/link.h"
#include "labs/bandit/engine/bandit_lab.h"
#include "labs/bandit/engine/bandit_run.h"
#include "support.h"

namespace lslab {
namespace {

BanditRun started(const std::string& keys, int run = 0) {
  const Experiment experiment = parse_link("lab=bandit&" + keys);
  BanditRun started(experiment, 0);
  started.start(experiment, run);
  return started;
}

Estimate regret(const std::string& keys) {
  return run_batch(parse_link("lab=bandit&" + keys), 2).tallies()[0].headline();
}

double h(double x, double y) { return x + y == 0 ? 0 : x * y / (x + y); }

// As docs/bandit.md prints them, with R = 0.3.
double printed_value(std::string_view kind, const BanditReasons& reasons, int k, double t) {
  const double w = reasons.arms[k].wins;
  const double n = reasons.arms[k].pulls();
  const double bonus = std::sqrt(2 * std::log(t) / n);
  if (kind == "rs") return w - n * 0.3;
  if (kind == "ucb1") return w / n + bonus;
  if (kind == "ucb1-tuned")
    return w / n + std::sqrt(std::log(t) / n * std::min(0.25, w / n * (1 - w / n) + bonus));
  if (reasons.ground.empty()) return w / n;
  const ArmReasons& most = reasons.arms[reasons.ground[0]];
  const ArmReasons& least = reasons.arms[reasons.ground[1]];
  const double losses = h(most.losses, least.losses);
  const double wins = h(most.wins, least.wins);
  const double pulls = h(most.pulls(), least.pulls());
  return kind == "ls" ? (w + losses) / (n + losses + wins)
                      : (w + 2 * 0.3 * pulls - wins) / (n + pulls);
}

void check_choice(std::string_view kind, const BanditReasons& reasons) {
  double t = 0;
  for (const ArmReasons& arm : reasons.arms) t += arm.pulls();
  for (int k = 0; k < std::ssize(reasons.arms); ++k) {
    REQUIRE(near(reasons.arms[k].value, printed_value(kind, reasons, k, t), 2e-4));
    REQUIRE(reasons.arms[k].value <= reasons.arms[reasons.chosen].value);
    if (reasons.ground.empty()) continue;
    REQUIRE(reasons.ground[0] != reasons.ground[1]);
    REQUIRE(reasons.arms[k].pulls() <= reasons.arms[reasons.ground[0]].pulls() + 1e-4);
    REQUIRE(reasons.arms[k].pulls() >= reasons.arms[reasons.ground[1]].pulls() - 1e-4);
  }
}

}  // namespace

TEST_CASE("each agent's values are its formula's, and it pulls the highest") {
  for (const std::string kind : {"ls", "lsrl", "rs", "greedy", "ucb1", "ucb1-tuned"}) {
    for (int trial = 0; trial < 16; ++trial) {
      const int arms = 2 + trial / 2;
      CAPTURE(kind);
      CAPTURE(trial);
      BanditRun run = started("reference=0.3&a1=" + kind + "&arms=random:" + std::to_string(arms) +
                                  (trial % 2 == 0 ? "" : "&forgetting=0.05"),
                              trial);
      for (int pull = 0; pull < 80; ++pull) {
        const Ints arm = run.agent->choose();
        if (pull >= arms) check_choice(kind, run.agent->reasons());
        run.pull(arm);
      }
    }
  }
}

TEST_CASE("every agent tries each arm once, keeps finite values, and favours no arm") {
  for (const AgentInfo* info : lab_named("bandit").agent_kinds) {
    const std::string kind = "a1=" + std::string(info->name);
    CAPTURE(kind);
    for (const std::string keys : {"&forgetting=0", "&forgetting=1&reference=adaptive",
                                   "&forgetting=0.5&temperature=1e-6&reference=-2"}) {
      BanditRun run = started(kind + keys + "&arms=0,1,0,0.5,0,0");
      std::set<int> tried;
      for (int pull = 0; pull < 300; ++pull) {
        const Ints arm = run.agent->choose();
        if (pull < 6) REQUIRE(tried.insert(arm[3]).second);
        const auto finite = [](const ArmReasons& of_arm) { return std::isfinite(of_arm.value); };
        if (pull >= 6) REQUIRE(std::ranges::all_of(run.agent->reasons().arms, finite));
        run.pull(arm);
      }
    }
    for (const std::string size :
         {"&runs=4000&steps=1&reference=adaptive", "&runs=4000&steps=30&reference=adaptive"}) {
      const Estimate first = regret(kind + size + "&arms=0.2,0.8");
      const Estimate second = regret(kind + size + "&arms=0.8,0.2");
      CHECK(near(first.mean, second.mean, 3 * (first.ci95.value().high - first.mean)));
    }
  }
}

TEST_CASE("only the oracle reference hears the true odds") {
  for (const std::string reference : {"0.5", "adaptive", "hunger", "oracle"}) {
    BanditRun honest = started("a1=lsrl&arms=random:3&reference=" + reference);
    BanditRun misled = started("a1=lsrl&arms=random:3&reference=" + reference);
    bool differs = false;
    for (int pull = 0; pull < 200; ++pull) {
      misled.agent->hear_oracle(splat(1));
      const Ints arm = honest.agent->choose();
      differs |= any(arm != misled.agent->choose());
      honest.pull(arm);
      misled.pull(arm);
    }
    CHECK(differs == (reference == "oracle"));
  }
}

TEST_CASE("hunger raises the reference as the battery drains, and wins lower it") {
  BanditRun run = started("a1=rs&reference=hunger&drain=0.25&capacity=10");
  const auto after = [&](int pulls, bool won) {
    for (int i = 0; i < pulls; ++i) run.agent->learn(Ints{}, won ? ~Mask{} : Mask{});
    return run.agent->reasons();
  };
  CHECK(after(0, false).battery == 0.5);
  CHECK(near(after(4, false).reference.value(), 0.6, 1e-6));
  CHECK(near(after(2, true).battery.value(), 0.55, 1e-6));
  CHECK(after(100, false).reference == 1);
  CHECK(after(100, true).reference == 0);
}

TEST_CASE("forgetting lets an agent follow odds that change") {
  for (const std::string kind : {"ls", "lsrl", "rs", "egreedy", "softmax", "thompson"}) {
    const std::string keys = "runs=40&arms=0.2,0.8&steps=2000&change_every=400&a1=" + kind;
    CAPTURE(kind);
    CHECK(regret(keys + "&forgetting=0.05").mean < 0.7 * regret(keys).mean);
  }
}

}  // namespace lslab
