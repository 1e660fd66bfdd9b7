// What every agent in the registry must do, and the one that the docs walk through.
#include "experiment/batch.h"
#include "experiment/link.h"
#include "labs/episodic/acrobot/acrobot.h"
#include "labs/episodic/engine/inspector.h"
#include "labs/episodic/engine/replay.h"
#include "labs/episodic/example_agents.h"
#include "support.h"

namespace lslab {
namespace {

const EpisodicLab& lab_with_example() {
  static const EpisodicLab lab = [] {
    EpisodicLab made(lab_named("acrobot"), acrobot(), nullptr, {});
    for (const AgentKind& kind : example_agents()) made.add_agent(kind);
    return made;
  }();
  return lab;
}

template <class Check>
void for_each_kind(const std::string& keys, Check check) {
  const EpisodicLab& lab = lab_with_example();
  for (const AgentInfo* kind : lab.agent_kinds) {
    for (const std::string lambda : {"0", "0.9"}) {
      CAPTURE(std::string(kind->name) + " with lambda=" + lambda);
      Experiment experiment{&lab, nullptr, Values(lab.settings), {AgentChoice(*kind)}};
      set_keys(experiment, parse_pairs(keys));
      set_keys(experiment, {{"lambda", lambda}});
      check(experiment);
    }
  }
}

}  // namespace

TEST_CASE("contract: it learns, with and without traces") {
  for_each_kind("runs=8", [](const Experiment& experiment) {
    const Tally tally = run_batch(experiment, 1).tallies()[0];
    CHECK(tally.at(0, 499).mean < tally.at(1, 4).mean / 2);
    CHECK(tally.diverged() == 0);
  });
}

TEST_CASE("contract: a run is the same in any lane, and after any other run") {
  for_each_kind("episodes=8&max_steps=400", [](const Experiment& experiment) {
    const auto together = records_of(experiment, {0, 0, 7});
    for (int run = 0; run < 7; ++run)
      CHECK(records_of(experiment, {0, run, 1})[0] == together[run]);
  });
}

TEST_CASE("contract: its reasons are chances, and the action taken had one") {
  for_each_kind("", [](const Experiment& experiment) {
    std::vector<Frame> frames;
    Replay(experiment, 0, 0).play_episode(&frames);
    for (const auto& [state, action, reasons] : frames) {
      REQUIRE(near(reasons.probabilities[0] + reasons.probabilities[1] + reasons.probabilities[2],
                   1, 1e-9));
      REQUIRE(reasons.probabilities[action] > 0);
    }
  });
}

TEST_CASE("contract: questions teach it nothing, and its answers are its own values") {
  for_each_kind("", [](const Experiment& experiment) {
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
