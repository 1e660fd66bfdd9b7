// What every agent in the registry must do, and those of docs/examples.
#include <numeric>

#include "experiment/batch.h"
#include "experiment/link.h"
#include "labs/episodic/engine/inspector.h"
#include "labs/episodic/engine/replay.h"
#include "labs/episodic/example_agents.h"
#include "support.h"

namespace lslab {
namespace {

template <class Check>
void for_each_kind(const EpisodicLab& lab, const std::string& keys, Check check) {
  for (const AgentInfo* kind : lab.agent_kinds) {
    CAPTURE(std::string(kind->name) + " with " + keys);
    check(experiment_in(lab, *kind, keys));
  }
}

template <class Check>
void for_each_kind_and_task(const std::string& keys, Check check) {
  for (const std::string traces : {"&lambda=0&", "&lambda=0.9&"}) {
    for_each_kind(acrobot_with_examples(), traces + keys, check);
    for (const char* walk : {kCliffWalk, kTreasureWalk})
      for_each_kind(maze_with_examples(), std::string(walk).append(traces + keys), check);
  }
}

}  // namespace

TEST_CASE("contract: it learns the Acrobot, with and without traces") {
  for (const char* keys : {"runs=8&lambda=0", "runs=8&lambda=0.9"}) {
    for_each_kind(acrobot_with_examples(), keys, [](const Experiment& experiment) {
      const Tally tally = run_batch(experiment, 1).tallies()[0];
      CHECK(tally.at(0, 499).mean < tally.at(1, 4).mean / 2);
      CHECK(tally.diverged() == 0);
    });
  }
}

TEST_CASE("contract: it learns with four actions and other rewards") {
  for (const char* walk : {kCliffWalk, kTreasureWalk}) {
    for_each_kind(maze_with_examples(), walk + std::string("&runs=16"),
                  [](const Experiment& experiment) {
                    const Tally tally = run_batch(experiment, 1).tallies()[0];
                    CHECK(tally.at(0, 199).mean < tally.at(0, 0).mean / 2);
                    CHECK(tally.diverged() == 0);
                  });
  }
}

TEST_CASE("contract: a run is the same in any lane, and after any other run") {
  for_each_kind_and_task("episodes=8&max_steps=400", [](const Experiment& experiment) {
    const auto together = records_of(experiment, {0, 0, 7});
    for (int run = 0; run < 7; ++run)
      CHECK(records_of(experiment, {0, run, 1})[0] == together[run]);
  });
}

TEST_CASE("contract: its reasons are chances, and the action taken had one") {
  for_each_kind_and_task("", [](const Experiment& experiment) {
    std::vector<Frame> frames;
    Replay(experiment, 0, 0).play_episode(&frames);
    for (const auto& [state, action, reasons] : frames) {
      REQUIRE(
          near(std::reduce(reasons.probabilities.begin(), reasons.probabilities.end()), 1, 1e-9));
      REQUIRE(reasons.probabilities.size() == std::ssize(rules_of(experiment).actions));
      REQUIRE(reasons.probabilities[action] > 0);
    }
  });
}

TEST_CASE("contract: questions teach it nothing, and its answers are its own values") {
  for_each_kind_and_task("", [](const Experiment& experiment) {
    Replay replay(experiment, 0, 0);
    std::vector<Frame> frames;
    for (int episode = 0; episode < 5; ++episode) replay.play_episode(&frames);
    Inspector inspector(experiment, 0, 0, replay.agent());
    for (const Frame& frame : frames) inspector.ask(frame.state);
    replay.play_episode(&frames);
    CHECK(inspector.ask(frames[0].state).q == frames[0].reasons.q);
  });
}

}  // namespace lslab
