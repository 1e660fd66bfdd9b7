// Sarsa(lambda) over tiles, with replacing traces (eq. 8-13), for a run in each lane. It learns
// `Channels` sums side by side from the same traces: Q alone, or Q and tau.
//
// Each step is `estimate`, then a choice by the agent, then `learn`.
//
// A step costs the same however many traces are alive (after Wiering & Schmidhuber's fast
// Q(lambda)). Nothing decays: a trace set t steps into a window is stored as 1 / decay^t, and one
// running sum, `pending`, collects decay^t times each update. A weight's true value is then
// stored + trace * pending. When the episode or the window ends, the tiles in the log of recent
// steps are settled. docs/architecture.md derives this.
#pragma once

#include <algorithm>

#include "labs/episodic/engine/divergence.h"
#include "labs/episodic/engine/policies.h"
#include "labs/episodic/engine/tile_table.h"

namespace lslab {

struct SarsaOptions {
  TileLayout layout;
  int actions = 0;
  Pay pay;
  double alpha = 0;
  double gamma = 1;
  double lambda = 0;
  // An estimate is this share of the state's value, and the rest of the action's own weight. Every
  // update of an action's weight is one of the state's value too, which is thus the weights' sum.
  double critic = 0;
  int max_steps = 0;
  int lanes = kLanes;  // how many get weights
};

template <int Channels>
class Sarsa {
 public:
  using PerChannel = std::array<Floats, Channels>;
  using Estimates = std::array<PerAction<Floats>, Channels>;

  explicit Sarsa(const SarsaOptions& options)
      : gamma_(static_cast<float>(options.gamma)),
        decay_(decay_of(options)),
        critic_(static_cast<float>(options.critic)),
        traced_(has_traces(options)),
        trace_life_(steps_to_fall_below(kTraceCutoff, options)),
        table_(options.layout, vectors_per_tile(options), options.lanes, steps_to_log(options)),
        active_traces_(options.actions),
        watch_(options.pay) {
    estimates_.fill(PerAction<Floats>(options.actions));
    rates_.fill(uniformly(options.alpha / options.layout.tilings));
  }

  // For one run.
  static std::int64_t weight_bytes(const SarsaOptions& options) {
    return options.layout.tiles() * vectors_per_tile(options) * std::int64_t{sizeof(ByAction)};
  }

  // Roughly, and without counting the steps: a sweep asks this for thousands of learners.
  static std::int64_t log_bytes(const SarsaOptions& options) {
    const double fading =
        std::log(kTraceCutoff * kSmallestScale) / std::min(std::log(decay_of(options)), -1e-9F);
    const auto steps = static_cast<unsigned>(std::min(fading + 2, options.max_steps + 1.0));
    return std::int64_t{std::bit_ceil(steps)} * options.layout.tilings * std::int64_t{sizeof(Ints)};
  }

  void start_run(int lane, Random& random) {
    end_episode(lane);
    table_.start_run(lane, random);
    watch_.start_run(lane);
  }

  const Estimates& estimate(const Observation& observation) {
    table_.log_state(observation);
    if (traced_) {
      const auto sums = table_.sums<Channels + 1>();
      for (int a = 0; a < kMostActions; ++a) {
        active_traces_[a] = sums[kTrace][a];
        for (int c = 0; c < Channels; ++c)
          estimates_[c][a] = sums[c][a] + sums[kTrace][a] * pending_[c];
      }
    } else {
      const auto sums = table_.sums<Channels>();
      for (int a = 0; a < kMostActions; ++a) {
        for (int c = 0; c < Channels; ++c) estimates_[c][a] = sums[c][a];
      }
    }
    if (critic_ > 0) {
      for (PerAction<Floats>& channel : estimates_) mix_with_critic(channel);
      if (traced_) mix_with_critic(active_traces_);
    }
    return estimates_;
  }

  // Eq. 8 and 12: updates the last step's action, given its rewards and the action chosen now.
  // What follows is worth that action's value, unless `ahead` says otherwise.
  void learn(const Percept& percept, const PerChannel& rewards, Ints action,
             const PerChannel* ahead = nullptr) {
    table_.log_action(action);
    // The update will also move the value just chosen, by the traces on its tiles.
    const Floats overlap =
        traced_ ? value_of(action, active_traces_) * scale_ : table_.shared_with_last_step(critic_);
    PerChannel change;
    for (int c = 0; c < Channels; ++c) {
      const Floats chosen = value_of(action, estimates_[c]);
      const Floats next = ahead != nullptr ? (*ahead)[c] : chosen;
      const Floats error = rewards[c] + where(~percept.goal, gamma_ * next) - previous_[c];
      change[c] = where(~percept.first, rates_[c] * error);
      watch_.check(chosen);
      previous_[c] = chosen + overlap * change[c];
    }
    watch_.end_step();
    if (traced_) {
      update_through_traces(change);
    } else {
      update_last_step(change);
    }
  }

  // After `learn`: no later error reaches back past the action just chosen.
  void cut_traces(Mask lanes) {
    if (!traced_ || !any(lanes)) return;
    for (int lane = 0; lane < table_.lanes(); ++lane) {
      if (lanes[lane] != 0) start_window(lane, 1);
    }
  }

  // From now on only `add_to_choice` changes this channel.
  void exempt_from_learning(int channel) { rates_[channel] = Floats{}; }

  // Adds `amount` to one channel's estimate of the action just chosen (age 0) or the one before it
  // (age 1), shared among its tiles.
  void add_to_choice(int age, int channel, Floats amount) {
    const Floats share = amount / static_cast<float>(table_.tilings());
    const LoggedTiles tiles = table_.active(age);
    const Ints& action = table_.action(age);
    for (int lane = 0; lane < table_.lanes(); ++lane) {
      const ByAction step = for_action(action[lane], share[lane]);
      tiles.for_each(lane, [=](ByAction* tile) { tile[channel] += step; });
    }
  }

  // How much of what is added to the choice before reaches the one just made.
  Floats shared_with_last_choice() {
    return table_.shared_with_last_step(0) / static_cast<float>(table_.tilings());
  }

  // No trace survives into the next episode.
  void end_episode(int lane) { settle(lane); }

  [[nodiscard]] int actions() const { return active_traces_.size(); }
  [[nodiscard]] const Estimates& estimates() const { return estimates_; }
  [[nodiscard]] Mask diverged() const { return watch_.diverged(); }

 private:
  static constexpr int kTrace = Channels;  // a tile's last vector, where there are traces
  static constexpr float kTraceCutoff = 0.01F;
  // Stored traces grow to the inverse of this, and cost that many of an update's 24 bits.
  static constexpr float kSmallestScale = 0x1p-12F;

  static bool has_traces(const SarsaOptions& options) {
    return options.gamma * options.lambda >= kTraceCutoff;
  }

  static int vectors_per_tile(const SarsaOptions& options) {
    return Channels + (has_traces(options) ? 1 : 0);
  }

  static float decay_of(const SarsaOptions& options) {
    return static_cast<float>(options.gamma * options.lambda);
  }

  // Counts no further than an episode can last.
  static int steps_to_fall_below(float limit, const SarsaOptions& options) {
    const float decay = decay_of(options);

    int steps = 0;
    for (float trace = 1; trace >= limit && steps <= options.max_steps; ++steps) trace *= decay;
    return steps;
  }

  // A window, and the traces carried into it.
  static unsigned steps_to_log(const SarsaOptions& options) {
    return std::bit_ceil<unsigned>(std::min(
        steps_to_fall_below(kTraceCutoff, options) + steps_to_fall_below(kSmallestScale, options),
        options.max_steps + 1));
  }

  void mix_with_critic(PerAction<Floats>& own) const {
    const Floats of_state = critic_ * sum_of(own);
    own = by_action(own.size(), [&](int a) { return of_state + (1 - critic_) * own[a]; });
  }

  [[nodiscard]] std::array<ByAction, Channels> pending_in(int lane) const {
    std::array<ByAction, Channels> pending;
    for (int c = 0; c < Channels; ++c) pending[c] = for_every_action(pending_[c][lane]);
    return pending;
  }

  void update_last_step(const PerChannel& change) {
    const LoggedTiles tiles = table_.active(1);
    const Ints& action = table_.action(1);
    for (int lane = 0; lane < table_.lanes(); ++lane) {
      std::array<ByAction, Channels> step;
      for (int c = 0; c < Channels; ++c) step[c] = for_action(action[lane], change[c][lane]);
      tiles.for_each(lane, [=](ByAction* tile) {
        for (int c = 0; c < Channels; ++c) tile[c] += step[c];
      });
    }
  }

  void update_through_traces(const PerChannel& change) {
    for (int c = 0; c < Channels; ++c) pending_[c] += change[c] * scale_;
    // Eq. 9. The floor is for unused lanes, which would sink into slow subnormal numbers.
    scale_ = larger(scale_ * decay_, splat(0x1p-40F));
    const auto stored_trace = std::bit_cast<std::array<float, kLanes>>(1 / scale_);
    const LoggedTiles tiles = table_.active(0);
    const Ints& action = table_.action(0);
    for (int lane = 0; lane < table_.lanes(); ++lane) {
      ++traced_steps_[lane];
      if (scale_[lane] < kSmallestScale) {
        start_window(lane, trace_life_);
      } else {
        set_traces(tiles, lane, for_action(action[lane], stored_trace[lane]));
      }
    }
  }

  // Eq. 10. The stored weight gives back what the new trace would wrongly claim of `pending`.
  void set_traces(LoggedTiles tiles, int lane, ByAction wanted) {
    const auto pending = pending_in(lane);
    tiles.for_each(lane, [=](ByAction* tile) {
      const ByAction replaced = larger(tile[kTrace], wanted);
      const ByAction difference = tile[kTrace] - replaced;
      for (int c = 0; c < Channels; ++c) tile[c] += difference * pending[c];
      tile[kTrace] = replaced;
    });
  }

  // Makes every stored weight true and every trace zero.
  void settle(int lane) {
    const auto pending = pending_in(lane);
    for (const LoggedTiles tiles : table_.recent(traced_steps_[lane])) {
      tiles.for_each(lane, [=](ByAction* tile) {
        const ByAction trace = tile[kTrace];
        for (int c = 0; c < Channels; ++c) tile[c] += trace * pending[c];
        tile[kTrace] = ByAction{};
      });
    }
    for (Floats& channel : pending_) channel[lane] = 0;
    scale_[lane] = 1;
    traced_steps_[lane] = 0;
  }

  // Carries the traces of the last so many steps into a window that starts at this one.
  // Nothing is pending then, so the weights have nothing to give back.
  [[gnu::noinline]] void start_window(int lane, int steps) {
    const int alive = std::min(steps, traced_steps_[lane]);
    settle(lane);
    float trace = 1;
    for (int age = 0; age < alive; ++age, trace *= decay_) {
      const ByAction wanted = for_action(table_.action(age)[lane], trace);
      table_.active(age).for_each(
          lane, [=](ByAction* tile) { tile[kTrace] = larger(tile[kTrace], wanted); });
    }
    traced_steps_[lane] = alive;
  }

  float gamma_;
  float decay_;
  float critic_;
  bool traced_;
  int trace_life_;
  TileTable table_;

  PerChannel rates_{};
  Estimates estimates_{};
  PerChannel previous_{};  // the estimate of the last step's action
  PerAction<Floats> active_traces_;
  PerChannel pending_{};
  Floats scale_ = splat(1);                 // decay^t
  std::array<int, kLanes> traced_steps_{};  // how far back traces reach
  DivergenceWatch watch_;
};

}  // namespace lslab
