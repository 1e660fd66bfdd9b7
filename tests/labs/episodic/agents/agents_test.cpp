#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "experiment/link.h"
#include "experiment/standings.h"
#include "labs/episodic/engine/inspector.h"
#include "labs/episodic/engine/replay.h"
#include "labs/episodic/example_agents.h"
#include "support.h"

namespace lslab {
namespace {

// Calls `check(summary, frames)` for each episode of run 0 of a1.
template <class Check>
void for_each_episode(const std::string& link, int episodes, Check check) {
  Replay replay(parse_link(link), 0, 0);
  std::vector<Frame> frames;
  for (int episode = 0; episode < episodes; ++episode) check(replay.play_episode(&frames), frames);
}

void check_eq17(const Frame& frame) {
  const auto& q = frame.reasons.q;
  const ReferenceTerms terms = frame.reasons.terms.value_or(ReferenceTerms{});
  const auto& tau = terms.tau;
  REQUIRE(terms.most != terms.least);
  REQUIRE(tau[terms.most] == std::ranges::max(tau));
  REQUIRE(tau[terms.least] == std::ranges::min(tau));
  const Ground<double> ground{bias_term(q[terms.most], q[terms.least]),
                              bias_term(tau[terms.most], tau[terms.least])};
  for (int a = 0; a < q.size(); ++a) {
    const double expected = lsrl(q[a], tau[a], ground, frame.reasons.aim.value_or(Aim{}).reference);
    REQUIRE(terms.values[a] == doctest::Approx(expected).epsilon(1e-5));
  }
  REQUIRE(terms.values[frame.action] == std::ranges::max(terms.values));
}

}  // namespace

TEST_CASE("agents report divergence at the largest alpha, in finite numbers") {
  for (const std::string kind : {"egreedy", "softmax", "lsrl", "rs"}) {
    const Batch batch = run_batch(parse_link("runs=5&alpha=2&lambda=0&a1=" + kind), 1);
    CHECK(batch.tallies()[0].diverged() == 5);
    CHECK(batch.tallies()[0].at(0, 499).mean == 2000);
  }
}

TEST_CASE("a learner that is only stuck has not diverged") {
  const Batch batch = run_batch(parse_link("runs=1&episodes=300&alpha=1&torque=0&lambda=1"), 1);
  for (const Tally& tally : batch.tallies()) {
    CHECK(tally.diverged() == 0);
    CHECK(tally.timed_out_share() == 1);
  }
}

TEST_CASE("LSRL takes the action with the highest value of eq. 17") {
  for (const std::string keys :
       {"", "lambda=0", "tau=count", "reference=-0.9", "max_steps=100000", "reference=relenting",
        "a1=lsac", "reference=-1", "reference=-1&tau=count"}) {
    CAPTURE(keys);
    for_each_episode("a1=lsrl&" + keys, 20,
                     [](const EpisodeSummary&, const std::vector<Frame>& frames) {
                       std::ranges::for_each(frames, check_eq17);
                     });
  }
}

TEST_CASE("at a reference of -1, all actions tie until news of the goal arrives") {
  for_each_episode("a1=lsrl&reference=-1", 1, [](const auto&, const std::vector<Frame>& frames) {
    for (const Frame& frame : frames) {
      for (const double chance : frame.reasons.probabilities) REQUIRE(chance == 1.0 / 3);
    }
  });
}

TEST_CASE("at a reference of -1, LSRL takes the steps that exact arithmetic gives") {
  const Batch batch = run_batch(parse_link("a1=lsrl&reference=-1&runs=100"), 2);
  CHECK(near(batch.tallies()[0].headline().mean, 370, 140));  // a few stuck runs weigh heavily
}

TEST_CASE("among four actions, every pair that ties for H and L is as likely") {
  const Experiment experiment = maze_experiment("lsrl", kCliffWalk);
  const Replay replay(experiment, 0, 0);
  Inspector inspector(experiment, 0, 0, replay.agent());
  std::map<std::pair<int, int>, int> times;
  for (int i = 0; i < 12'000; ++i) {
    const ReferenceTerms terms = inspector.ask({}).terms.value_or(ReferenceTerms{});
    ++times[{terms.most, terms.least}];
  }
  CHECK(times.size() == 12);
  for (const auto& [pair, count] : times) CHECK(near(count, 1000, 120));
}

TEST_CASE("RS is satisfied by what its episodes truly earned") {
  // It aims for the treasure of 9, so the one of 1 leaves it searching.
  for (int run = 0; run < 40; ++run) {
    Replay replay(maze_experiment("rs", kTreasureWalk), 0, run);
    const double earned = replay.play_episode().outcome.reward;
    const EpisodeSummary next = replay.play_episode();
    CHECK((next.searching_steps > 0) == (earned < 9));
  }
}

TEST_CASE("RS asks for a return, and searches until its episodes earn it") {
  for (const double aim : {-60.0, -400.0}) {
    double sum = 0;
    double weight = 0;
    std::map<bool, int> moods;
    for_each_episode(fmt::format("a1=rs&reference=2&aspiration={}", aim), 40,
                     [&](const EpisodeSummary& episode, const auto&) {
                       CHECK((episode.searching_steps > 0) == (sum < aim * weight));
                       CHECK(episode.reference == aim / (1 - aim));
                       ++moods[episode.searching_steps > 0];
                       sum = 0.9 * sum + episode.outcome.reward;
                       weight = 0.9 * weight + 1;
                     });
    CHECK((moods[true] > moods[false]) == (aim == -60));
  }
}

TEST_CASE("Q-learning is Sarsa while it is greedy, and otherwise learns as Watkins does") {
  const Batch greedy =
      run_batch(parse_link("a1=egreedy&a2=qlearning&epsilon=0&runs=4&episodes=20"), 1);
  CHECK(greedy.tallies()[0].digest() == greedy.tallies()[1].digest());

  // Sutton & Barto's first edition, figure 7.14, with replacing traces. They never fade to the
  // cutoff.
  for (const double lambda : {0.0, 0.99}) {
    const Experiment experiment = maze_experiment(
        "qlearning",
        fmt::format("{}&epsilon=0.3&gamma=0.98&max_steps=80&lambda={}", kCliffWalk, lambda));
    const auto world = environment_of(experiment);
    std::map<State, std::array<double, 4>> q;
    Replay replay(experiment, 0, 0);
    std::vector<Frame> frames;
    for (int episode = 0; episode < 60; ++episode) {
      replay.play_episode(&frames);
      std::map<std::pair<State, int>, double> traces;
      for (std::size_t step = 1; step < frames.size(); ++step) {
        const Frame& from = frames[step - 1];
        const auto& [state, action, reasons] = frames[step];
        for (int a = 0; a < 4; ++a) REQUIRE(near(reasons.q[a], q[state].at(a), 0.01));
        const Transition next = world->transition(from.state, from.action);
        const double error = next.reward + (next.goal ? 0 : 0.98 * std::ranges::max(q[state])) -
                             q[from.state].at(from.action);
        const bool explores = reasons.q[action] < std::ranges::max(reasons.q);
        traces[{from.state, from.action}] = 1;
        for (auto& [pair, trace] : traces) {
          q[pair.first].at(pair.second) += 0.5 * error * trace;
          trace *= explores ? 0 : 0.98 * lambda;
        }
      }
    }
  }
}

TEST_CASE("the reference follows eq. 16: the best episode, the previous one, or neither") {
  for (const std::string rule : {"best", "previous", "-0.99"}) {
    const double floor = -299.0 / 300;
    double expected = rule == "-0.99" ? -0.99 : floor;
    int goals = 0;
    for_each_episode("a1=lsrl&max_steps=300&reference=" + rule, 40,
                     [&](const EpisodeSummary& episode, const auto&) {
                       CHECK(episode.reference == expected);
                       const auto [steps, goal, reward] = episode.outcome;
                       const double achieved = goal ? -(steps - 1.0) / steps : floor;
                       if (rule == "best") expected = std::max(expected, achieved);
                       if (rule == "previous") expected = achieved;
                       goals += goal ? 1 : 0;
                     });
    CHECK((goals > 0 && goals < 40));
  }
}

TEST_CASE("a relenting reference asks for the goal at once, until the record has passed") {
  int record = 2000;
  int relented = 0;
  for_each_episode("a1=lsrl&reference=relenting", 30,
                   [&](const EpisodeSummary& episode, const std::vector<Frame>& frames) {
                     for (int step = 0; step < std::ssize(frames); ++step) {
                       REQUIRE(frames[step].reasons.aim.value_or(Aim{}).reference ==
                               (step <= record ? 0 : -(record - 1.0) / record));
                       relented += int{step > record};
                     }
                     record = std::min(record, episode.outcome.steps);
                   });
  CHECK(relented > 0);
}

TEST_CASE("each control leaves out its own term of eq. 17") {
  for (const std::string kept : {"tau", "q", "none"}) {
    for_each_episode(
        "a1=lsrl&max_steps=99&bias=" + kept, 1, [&](const auto&, const std::vector<Frame>& frames) {
          Ground<double> most{};
          for (const Frame& frame : frames) {
            const auto [q, tau] = frame.reasons.terms.value_or(ReferenceTerms{}).ground;
            most = {std::max(most.q, std::abs(q)), std::max(most.tau, tau)};
          }
          CHECK((most.q > 0) == (kept == "q"));
          CHECK((most.tau > 0) == (kept == "tau"));
        });
  }
}

TEST_CASE("with no critic, the actor-critic is LSRL") {
  const Batch batch =
      run_batch(parse_link("runs=4&episodes=20&a1=lsrl&a2=lsac&a3=lsac&a2.critic=0"), 1);
  CHECK(batch.tallies()[0].digest() == batch.tallies()[1].digest());
  CHECK(batch.tallies()[0].digest() != batch.tallies()[2].digest());
}

TEST_CASE("RS follows its equations") {
  // With no torque there is one state, and every episode is a time-out of 20 steps.
  PerAction<double> visits(3);
  PerAction<double> ahead(3);
  double margin = 0;
  for_each_episode("a1=rs&torque=0&max_steps=20&zeta=0.5&reference=-0.8", 3,
                   [&](const auto&, const std::vector<Frame>& frames) {
                     double last_ahead = 0;
                     for (std::size_t step = 0; step < frames.size(); ++step) {
                       const auto& [state, action, reasons] = frames[step];
                       for (int a = 0; a < 3; ++a) {
                         const double expected =
                             (visits[a] + ahead[a]) *
                             (reasons.q[a] - std::ranges::max(reasons.q) - margin);
                         REQUIRE(reasons.scores.value_or(Scores{}).values[a] ==
                                 doctest::Approx(expected).epsilon(1e-3));
                       }
                       const double tau = visits[action] + ahead[action];
                       if (step > 0)
                         ahead[frames[step - 1].action] += 0.1 * (0.9 * tau - last_ahead);
                       last_ahead = ahead[action];
                       visits[action] += step < 20 ? 1 : 0;
                     }
                     margin = 0.5 * (20 - 4);
                   });
}

TEST_CASE("Sutton's learner on his physics ends at 75 to 90 steps") {
  const Batch batch = run_batch(parse_link("preset=sutton"), 2);
  CHECK(near(standings(batch)[0].final.mean, 82.5, 7.5));
}

TEST_CASE("as a count, tau is the number of visits") {
  // With no torque the pendulum never leaves its first state.
  int visits = 0;
  for_each_episode(
      "a1=lsrl&tau=count&torque=0&max_steps=7", 3,
      [&](const auto&, const std::vector<Frame>& frames) {
        for (std::size_t step = 0; step < frames.size(); ++step) {
          const auto tau = frames[step].reasons.terms.value_or(ReferenceTerms{}).tau;
          CHECK(near(tau[0] + tau[1] + tau[2], visits + static_cast<double>(step), 1e-4));
        }
        visits += 7;
      });
}

TEST_CASE("epsilon decays at every step (eq. 20)") {
  for_each_episode("a1=egreedy&max_steps=30", 1, [](const auto&, const std::vector<Frame>& frames) {
    for (int step = 10; step < 30; ++step) {
      CHECK(near(std::ranges::min(frames[step].reasons.probabilities),
                 0.5 * std::pow(0.9, step) / 3, 1e-6));
    }
  });
}

TEST_CASE("runs are paired: agents meet the same tilings and the same draws") {
  // The first two both act at random, by different arithmetic.
  const Batch batch =
      run_batch(parse_link("runs=6&episodes=1&max_steps=300&a1=egreedy&a2=softmax&a3=egreedy"
                           "&a1.epsilon=1&a1.epsilon_decay=1&temperature=1e6&a3.epsilon=0"
                           "&torque=40"),
                1);
  CHECK(batch.tallies()[0].by_run(0) == batch.tallies()[1].by_run(0));
  CHECK(batch.tallies()[0].by_run(0) != batch.tallies()[2].by_run(0));
}

}  // namespace lslab
