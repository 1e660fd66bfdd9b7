// Faults that such software often has, in each lab that could have them. Those of time-outs and
// traces are in sarsa_test.cpp, and those of the page in browser/canvas.test.js.
#include "experiment/batch.h"
#include "experiment/link.h"
#include "labs/episodic/engine/replay.h"
#include "report/result_text.h"
#include "report/tables.h"
#include "support.h"

namespace lslab {
namespace {

constexpr std::array kEpisodicLabs{"lab=acrobot&", "lab=mountaincar&"};

Tally tally_for(const std::string& link) {
  return run_batch(parse_link(link), 1).tallies().front();
}

}  // namespace

TEST_CASE("the order of the arms changes no agent's regret") {
  for (const AgentInfo* kind : lab_named("bandit").agent_kinds) {
    const std::string link = "lab=bandit&steps=60&runs=4000&a1=" + std::string(kind->name);
    CAPTURE(link);
    const Estimate first = tally_for(link + "&arms=0.2,0.8").headline();
    const Estimate second = tally_for(link + "&arms=0.8,0.2&seed=2").headline();
    CHECK(near(first.mean, second.mean, 1.2 * (first.ci95->high - first.ci95->low)));
  }
}

TEST_CASE("a cap too low to learn under is marked, with its share") {
  for (const std::string lab : kEpisodicLabs) {
    const Tally tally = tally_for(lab + "a1=lsrl&runs=3&episodes=5&max_steps=10");
    CHECK(tally.headline().mean == 10);
    CHECK(tally.timed_out() == 15);
    CHECK(caveats(tally).c_str() == doctest::Contains("100% timed out"));
  }
}

TEST_CASE("the largest alpha is reported as divergence, under the agent's name") {
  for (const std::string link : {"a1=lsrl&lambda=0", "lab=mountaincar&a1=lsrl&lambda=0",
                                 "lab=gridworld&a1=qlearning&gamma=1"}) {
    const Batch batch = run_batch(parse_link(link + "&runs=2&alpha=2"), 1);
    const std::string table = result_table(batch);
    CAPTURE(table);
    CHECK(table.find("Diverged", table.find(batch.experiment().labels()[0])) != std::string::npos);
    CHECK(table.find("nan") == std::string::npos);
  }
}

TEST_CASE("the memory limit counts the log of traces") {
  const auto refusal_of = [](const std::string& keys) {
    return refusal([&] { parse_link("a1=lsrl&max_steps=100000&lambda=1&tilings=256&" + keys); });
  };
  CHECK(refusal_of("").c_str() ==
        doctest::Contains("a1 needs 1,090 MB for its weights and traces"));
  for (const char* lowered : {"tilings=48", "lambda=0.99", "max_steps=10000"})
    CHECK(refusal_of(lowered) == "no error");
}

TEST_CASE("the coldest softmax still has chances that sum to 1") {
  for (const std::string lab : kEpisodicLabs) {
    Replay replay(parse_link(lab + "a1=softmax&temperature=1e-6&alpha=1"), 0, 0);
    std::vector<Frame> frames;
    for (int episode = 0; episode < 10; ++episode) replay.play_episode(&frames);
    for (const Frame& frame : frames) {
      const auto& chances = frame.reasons.probabilities;
      REQUIRE(near(chances[0] + chances[1] + chances[2], 1, 1e-6));
    }
  }
  const Tally cold = tally_for("lab=bandit&a1=softmax&temperature=1e-6&arms=0,1&runs=9");
  CHECK(cold.headline().mean == 1);  // the one try of the losing arm
}

TEST_CASE("2,000 steps of one action leave every variable in its range") {
  for (const std::string lab : kEpisodicLabs) {
    const Experiment experiment = parse_link(lab);
    const auto variables = rules_of(experiment).variables;
    const auto world = environment_of(experiment);
    Percept percept;
    for (int lane = 0; lane < kLanes; ++lane)
      world->reset(lane, start_of(*world, Random(lane), 0), percept);
    bool within = true;
    for (int step = 0; step < 2000; ++step) {
      world->step(lane_numbers() % 3, percept);
      for (std::size_t v = 0; v < variables.size(); ++v)
        within &= !any(~(magnitude(percept.observation[v] - 0.5F) <= 0.500001F));
    }
    CHECK(within);
  }
}

}  // namespace lslab
