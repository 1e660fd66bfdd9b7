#include "labs/episodic/engine/sarsa.h"

#include <numeric>

#include "experiment/link.h"
#include "labs/episodic/engine/environment.h"
#include "labs/episodic/engine/replay.h"
#include "labs/episodic/example_agents.h"
#include "support.h"

namespace lslab {
namespace {

// The learner of docs/examples/textbook.cpp, led through states and actions that are not its own.
class Oracle {
 public:
  Oracle(const Task& task, const std::string& keys, Random random)
      : learner_(textbook_learner(task, keys)),
        coder_(task.layout, task.action_count()),
        active_(task.layout.tilings) {
    coder_.shift_at_random(0, random);
  }

  Reasons see(const Observation& observation, int lane) {
    Observation own;
    for (int v = 0; v < kStateVariables; ++v) own[v] = splat(observation[v][lane]);
    coder_.encode(own, active_);
    last_state_ = std::exchange(state_, {});
    for (const Ints& tile : active_) state_.push_back(tile[0]);
    return learner_->judge(state_, ties_);
  }

  // Of the state before the one last seen.
  PerAction<double> last_q() { return learner_->judge(last_state_, ties_).q; }

  void learn(int last_action, double reward, int action, bool goal) {
    learner_->learn({last_state_, last_action, reward, state_, action, goal});
  }

  void end_episode(EpisodeOutcome outcome) { learner_->end_episode(outcome); }

 private:
  std::unique_ptr<PlainAgent> learner_;
  TileCoder coder_;
  std::vector<Ints> active_;
  Tiles state_;
  Tiles last_state_;
  Random ties_{0};
};

// Four walks that often revisit tiles, and end at the goal or time out, each at its own moments.
class Walks {
 public:
  Walks(int max_steps, int actions) : max_steps_(max_steps), actions_(actions) {
    percept.last = ~Mask{};
  }

  void next() {
    last_action = action;
    for (int lane = 0; lane < kLanes; ++lane) {
      percept.first[lane] = percept.last[lane];
      steps_[lane] = percept.first[lane] != 0 ? 0 : steps_[lane] + 1;
      for (Floats& x : percept.observation) {
        x[lane] = std::clamp(0.9F * x[lane] + 0.05F + 0.2F * (random_.uniform() - 0.5F), 0.F, 1.F);
      }
      const bool goal = steps_[lane] > 0 && below(random_, max_steps_) == 0;
      percept.goal[lane] = goal ? -1 : 0;
      percept.last[lane] = goal || steps_[lane] == max_steps_ ? -1 : 0;
      percept.reward[lane] = goal ? 0 : -1;
      action[lane] = below(random_, actions_);
    }
  }

  Percept percept;
  Ints action{};
  Ints last_action{};

 private:
  int max_steps_;
  int actions_;
  Random random_{11};
  Ints steps_{};
};

// What a critic adds to an action's own weight.
double critics_part(const SarsaOptions& options, const PerAction<double>& own, int action) {
  return options.critic * (std::reduce(own.begin(), own.end()) - own[action]);
}

// The textbook has no critic, but learns the same if paid the critic's part of the error.
void teach(Oracle& oracle, const SarsaOptions& options, const Walks& walks, int lane,
           const PerAction<double>& q, double reward) {
  const bool goal = walks.percept.goal[lane] != 0;
  if (!goal) reward += options.gamma * critics_part(options, q, walks.action[lane]);
  reward -= critics_part(options, oracle.last_q(), walks.last_action[lane]);
  oracle.learn(walks.last_action[lane], reward, walks.action[lane], goal);
}

// The largest gap between the two learners' estimates, relative to the largest estimate.
class Gap {
 public:
  void add(double fast, double plain) {
    worst_ = std::max(worst_, std::abs(fast - plain));
    scale_ = std::max(scale_, std::abs(plain));
  }

  [[nodiscard]] double relative() const { return worst_ / scale_; }

 private:
  double worst_ = 0;
  double scale_ = 0;
};

double worst_difference(const SarsaOptions& options) {
  const std::vector<TaskAction> actions(options.actions);
  const Task task{.layout = options.layout, .actions = actions, .max_steps = options.max_steps};
  const std::string keys =
      fmt::format("alpha={}&gamma={}&lambda={}", options.alpha, options.gamma, options.lambda);
  Sarsa<2> fast(options);
  std::vector<Oracle> oracles;  // two to a lane
  for (int lane = 0; lane < kLanes; ++lane) {
    Random random(lane);
    for (int channel = 0; channel < 2; ++channel) oracles.emplace_back(task, keys, random);
    fast.start_run(lane, random);
  }
  Walks walks(options.max_steps, options.actions);
  const Percept& percept = walks.percept;
  Gap gap;
  for (int tick = 0; tick < 900; ++tick) {
    walks.next();
    const Sarsa<2>::PerChannel rewards{percept.reward, splat(1)};
    const auto estimates = fast.estimate(percept.observation);
    fast.learn(percept, rewards, walks.action);
    for (int i = 0; i < 2 * kLanes; ++i) {
      const int lane = i / 2;
      const auto q = oracles[i].see(percept.observation, lane).q;
      for (int a = 0; a < options.actions; ++a) {
        gap.add(estimates[i % 2][a][lane], q[a] + critics_part(options, q, a));
      }
      if (percept.first[lane] == 0)
        teach(oracles[i], options, walks, lane, q, rewards[i % 2][lane]);
      if (percept.last[lane] == 0) continue;
      fast.end_episode(lane);
      oracles[i].end_episode({});
    }
  }
  REQUIRE_FALSE(any(fast.diverged()));
  return gap.relative();
}

void compare(const Reasons& fast, const Reasons& plain, Gap& gap) {
  const auto& tau = plain.terms->tau;
  REQUIRE(fast.aim->reference == plain.aim->reference);
  // Where H or L is all but tied, the two may take different ones.
  const bool same_ground =
      fast.terms->most == plain.terms->most && fast.terms->least == plain.terms->least;
  gap.add(tau[fast.terms->most], tau[plain.terms->most]);
  gap.add(tau[fast.terms->least], tau[plain.terms->least]);
  for (int a = 0; a < tau.size(); ++a) {
    gap.add(fast.q[a], plain.q[a]);
    gap.add(fast.terms->tau[a], tau[a]);
    // Eq. 17's numerator, whose rounding is on the scale of Q.
    const double denominator = tau[a] + plain.terms->ground.tau;
    if (same_ground)
      gap.add(fast.terms->values[a] * denominator, plain.terms->values[a] * denominator);
  }
}

// Leads the textbook through the first episodes of the built-in LSRL's run.
void check_textbook_agrees(const Experiment& experiment, const std::string& keys) {
  CAPTURE(keys);
  const auto world = environment_of(experiment);
  Oracle oracle(task_of(experiment, 1), keys, experiment.random_for_run(0));
  Replay replay(experiment, 0, 0);
  std::vector<Frame> frames;
  Gap gap;
  for (int episode = 0; episode < 12; ++episode) {
    const EpisodeOutcome reported = replay.play_episode(&frames).outcome;
    Percept percept;
    world->reset(0, frames[0].state, percept);
    compare(frames[0].reasons, oracle.see(percept.observation, 0), gap);
    double earned = 0;
    for (std::size_t step = 1; step < frames.size(); ++step) {
      world->step(Ints{} + frames[step - 1].action, percept);
      earned += percept.reward[0];
      compare(frames[step].reasons, oracle.see(percept.observation, 0), gap);
      oracle.learn(frames[step - 1].action, percept.reward[0], frames[step].action,
                   percept.goal[0] != 0);
    }
    REQUIRE(reported.reward == earned);
    oracle.end_episode(reported);
  }
  CHECK(gap.relative() < 5e-4);
}

}  // namespace

// The textbook bootstraps after a time-out and clears its traces between episodes, so the caps of
// 1, 3 and 10 steps check those too.
TEST_CASE("the fast learner computes what the textbook does") {
  for (const double lambda : {0.0, 0.005, 0.02, 0.3, 0.6, 0.9, 0.97, 1.0}) {
    for (const int max_steps : {1, 3, 10, 127, 400}) {
      CAPTURE(lambda);
      CAPTURE(max_steps);
      const bool usual = max_steps % 2 == 0;
      for (const double critic : {0.0, 0.5})
        CHECK(worst_difference({.layout = usual ? TileLayout{12, 6} : TileLayout{5, 3},
                                .actions = usual ? 3 : 4,
                                .alpha = 0.1,
                                .gamma = usual ? 1 : 0.95,
                                .lambda = lambda,
                                .critic = critic,
                                .max_steps = max_steps}) < 5e-4);
    }
  }
}

TEST_CASE("LSRL has the textbook's Q, tau, reference and eq. 17 at every step") {
  check_textbook_agrees(parse_link("a1=lsrl"), "");
  check_textbook_agrees(parse_link("a1=lsrl&lambda=0&reference=previous"),
                        "lambda=0&recall=previous");
  check_textbook_agrees(parse_link("lab=mountaincar&a1=lsrl&goal_reward=5"), "");
  check_textbook_agrees(maze_experiment("lsrl", kCliffWalk), "alpha=0.5&lambda=0");
  check_textbook_agrees(maze_experiment("lsrl", kTreasureWalk + std::string("&lambda=0.9")),
                        "alpha=0.5&gamma=0.95");
}

}  // namespace lslab
