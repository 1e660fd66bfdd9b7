#include "labs/episodic/engine/sarsa.h"

#include <map>

#include "support.h"

namespace lslab {
namespace {

// Eq. 8-13 as printed, in double precision, for one run and one sum of rewards.
class PlainSarsa {
 public:
  PlainSarsa(const SarsaOptions& options, std::uint64_t seed)
      : options_(options), coder_(options.layout, kActions), tiles_(options.layout.tilings) {
    Random random(seed);
    coder_.shift_at_random(0, random);
  }

  PerAction<double> estimate(const Observation& observation, int lane) {
    Observation own;
    for (int v = 0; v < kStateVariables; ++v) own[v] = splat(observation[v][lane]);
    coder_.encode(own, tiles_);
    return {value(tiles_, 0), value(tiles_, 1), value(tiles_, 2)};
  }

  void learn(bool first, bool goal, double reward, int action) {
    if (first) {
      traces_.clear();
      window_ = 1;
    } else {
      const double next = goal ? 0 : options_.gamma * value(tiles_, action);
      const double error = reward + next - value(last_tiles_, last_action_);
      for (const auto& [i, trace] : traces_)
        weights_[i] += options_.alpha / options_.layout.tilings * error * trace;
    }
    const double decay = options_.gamma * options_.lambda;
    for (auto& entry : traces_) entry.second *= decay;
    // Small traces may be dropped at any time; this is when the fast learner does it.
    window_ *= decay;
    if (window_ < 0x1p-12 || decay < 0.01) {
      std::erase_if(traces_, [](const auto& entry) { return entry.second < 0.01; });
      window_ = 1;
    }
    for (const Ints& tile : tiles_) traces_[tile[0] + action] = 1;
    last_tiles_ = tiles_;
    last_action_ = action;
  }

 private:
  double value(const std::vector<Ints>& tiles, int action) {
    double sum = 0;
    for (const Ints& tile : tiles) {
      for (int a = 0; a < kActions; ++a)
        sum += (a == action ? 1 : options_.critic) * weights_[tile[0] + a];
    }
    return sum;
  }

  SarsaOptions options_;
  TileCoder coder_;
  std::vector<Ints> tiles_;
  std::vector<Ints> last_tiles_;
  int last_action_ = 0;
  std::map<int, double> weights_;
  std::map<int, double> traces_;
  double window_ = 1;
};

// Four walks that often revisit tiles, and end at the goal or time out, each at its own moments.
class Walks {
 public:
  explicit Walks(int max_steps) : max_steps_(max_steps) { percept.last = ~Mask{}; }

  void next() {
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
      action[lane] = below(random_, kActions);
    }
  }

  Percept percept;
  Ints action{};

 private:
  int max_steps_;
  Random random_{11};
  Ints steps_{};
};

// The largest gap between the two learners' estimates, relative to the largest estimate.
double worst_difference(const SarsaOptions& options) {
  Sarsa<2> fast(options);
  std::vector<PlainSarsa> plain;  // two to a lane
  for (int lane = 0; lane < kLanes; ++lane) {
    Random random(lane);
    fast.start_run(lane, random);
    plain.insert(plain.end(), 2, PlainSarsa(options, lane));
  }
  Walks walks(options.max_steps);
  const Percept& percept = walks.percept;
  double worst = 0;
  double scale = 0;
  for (int tick = 0; tick < 900; ++tick) {
    walks.next();
    const Sarsa<2>::PerChannel rewards{percept.reward, splat(1)};
    const auto estimates = fast.estimate(percept.observation);
    fast.learn(percept, rewards, walks.action);
    for (int i = 0; i < 2 * kLanes; ++i) {
      const int lane = i / 2;
      const auto expected = plain[i].estimate(percept.observation, lane);
      plain[i].learn(percept.first[lane] != 0, percept.goal[lane] != 0, rewards[i % 2][lane],
                     walks.action[lane]);
      for (int a = 0; a < kActions; ++a) {
        worst = std::max(worst, std::abs(estimates[i % 2][a][lane] - expected[a]));
        scale = std::max(scale, std::abs(expected[a]));
      }
      if (percept.last[lane] != 0) fast.end_episode(lane);
    }
  }
  REQUIRE_FALSE(any(fast.diverged()));
  return worst / scale;
}

}  // namespace

// The plain learner bootstraps after a time-out and clears its traces between episodes, so the
// caps of 1, 3 and 10 steps check those too.
TEST_CASE("the fast learner computes what a plain one does") {
  for (const double lambda : {0.0, 0.005, 0.02, 0.3, 0.6, 0.9, 0.97, 1.0}) {
    for (const int max_steps : {1, 3, 10, 127, 400}) {
      CAPTURE(lambda);
      CAPTURE(max_steps);
      const bool usual = max_steps % 2 == 0;
      for (const double critic : {0.0, 0.5})
        CHECK(worst_difference({.layout = usual ? TileLayout{12, 6} : TileLayout{5, 3},
                                .alpha = 0.1,
                                .gamma = usual ? 1 : 0.95,
                                .lambda = lambda,
                                .critic = critic,
                                .max_steps = max_steps}) < 5e-4);
    }
  }
}

}  // namespace lslab
