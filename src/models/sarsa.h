// Sarsa(lambda) over tiles, with replacing traces (eq. 8-13), for four runs at once. It learns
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
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "core/percept.h"
#include "models/policies.h"
#include "models/tile_coder.h"

namespace lslab {

struct SarsaOptions {
  TileLayout layout;
  double alpha = 0;
  double gamma = 1;
  double lambda = 0;
  int max_steps = 0;
  int lanes = kLanes;  // how many get weights
};

template <int Channels>
class Sarsa {
 public:
  using PerChannel = std::array<Floats, Channels>;
  using Estimates = std::array<PerAction<Floats>, Channels>;

  explicit Sarsa(const SarsaOptions& options)
      : tilings_(options.layout.tilings),
        gamma_(static_cast<float>(options.gamma)),
        decay_(static_cast<float>(options.gamma * options.lambda)),
        traced_(has_traces(options)),
        trace_life_(traced_ ? steps_to_fall_below(kTraceCutoff, options.max_steps) : 1),
        window_(traced_ ? steps_to_fall_below(kSmallestScale, options.max_steps) : 1),
        coder_(options.layout, tile_bytes(options)),
        lane_size_(static_cast<std::size_t>(weight_bytes(options)) / sizeof(Floats)),
        weights_(lane_size_ * options.lanes),
        logged_actions_(std::bit_ceil<unsigned>(
            std::min(trace_life_ + window_, options.max_steps + 1))),
        logged_tiles_(logged_actions_.size() * tilings_),
        lanes_(options.lanes) {
    rates_.fill(uniformly(options.alpha / tilings_));
  }

  // For one run.
  static std::int64_t weight_bytes(const SarsaOptions& options) {
    return options.layout.tiles() * tile_bytes(options);
  }

  void start_run(int lane, Random& random) {
    coder_.shift_at_random(lane, random);
    std::ranges::fill(std::span(weights_).subspan(lane * lane_size_, lane_size_), Floats{});
    diverged_[lane] = 0;
    logged_steps_[lane] = 0;
    end_episode(lane);
  }

  // Eq. 13, for every action.
  const Estimates& estimate(const Observation& observation) {
    ++now_;
    coder_.encode(observation, tiles_at(now_));
    if (traced_) {
      const auto sums = sum_active_tiles<Channels + 1>();
      active_traces_ = sums[Channels];
      for (int c = 0; c < Channels; ++c) {
        for (int a = 0; a < kActions; ++a) {
          estimates_[c][a] = sums[c][a] + active_traces_[a] * pending_[c];
        }
      }
    } else {
      estimates_ = sum_active_tiles<Channels>();
    }
    return estimates_;
  }

  // Eq. 8 and 12: updates the last step's action, given its rewards and the action chosen now.
  void learn(const Percept& percept, const PerChannel& rewards, Ints action) {
    logged_actions_[slot(now_)] = action;
    PerChannel chosen;
    PerChannel change;
    for (int c = 0; c < Channels; ++c) {
      chosen[c] = value_of(action, estimates_[c]);
      const Floats error = rewards[c] + where(~percept.goal, gamma_ * chosen[c]) - previous_[c];
      diverged_ |= ~(magnitude(error) < kLargestSaneError) & (rates_[c] != 0);
      change[c] = where(~percept.first, rates_[c] * error);
    }
    // The update also moves the value just chosen, by the traces on its tiles: no need to reread.
    const Floats overlap = traced_ ? value_of(action, active_traces_) * scale_ : shared_tiles();
    for (int c = 0; c < Channels; ++c) previous_[c] = chosen[c] + overlap * change[c];

    if (traced_) {
      update_through_traces(change);
    } else {
      update_last_step(change);
    }
  }

  // From now on only `add_to_chosen` changes this channel.
  void exempt_from_learning(int channel) { rates_[channel] = Floats{}; }

  // Adds `amount` to one channel's estimate of the action just chosen, shared among its tiles.
  void add_to_chosen(int channel, Floats amount) {
    const Floats share = amount / static_cast<float>(tilings_);
    for (int lane = 0; lane < lanes_; ++lane) {
      const Floats step = where(action_mask(now_, lane), splat(share[lane]));
      for_active_tiles(now_, lane, [=](Floats* tile) { tile[channel] += step; });
    }
  }

  // No trace survives into the next episode.
  void end_episode(int lane) {
    settle(lane);
    previous_ = with_lane_cleared(previous_, lane);
  }

  [[nodiscard]] const Estimates& estimates() const { return estimates_; }
  [[nodiscard]] Mask diverged() const { return diverged_; }

 private:
  static constexpr float kTraceCutoff = 0.01F;
  // Stored traces grow to the inverse of this, and cost that many bits of an update's 24.
  static constexpr float kSmallestScale = 0x1p-12F;
  // Rewards are of size 1, so no learner that still works makes an error near this.
  static constexpr float kLargestSaneError = 1e9F;

  static bool has_traces(const SarsaOptions& options) {
    return options.gamma * options.lambda >= kTraceCutoff;
  }

  // A tile is one vector a channel, then one of traces; each holds the three actions.
  static int tile_bytes(const SarsaOptions& options) {
    return (Channels + (has_traces(options) ? 1 : 0)) * static_cast<int>(sizeof(Floats));
  }

  static PerChannel in_lane(const PerChannel& x, int lane) {
    PerChannel result;
    for (int c = 0; c < Channels; ++c) result[c] = splat(x[c][lane]);
    return result;
  }

  static PerChannel with_lane_cleared(PerChannel x, int lane) {
    for (Floats& channel : x) channel[lane] = 0;
    return x;
  }

  // Past the length of an episode it makes no difference.
  [[nodiscard]] int steps_to_fall_below(float limit, int max_steps) const {
    int steps = 0;
    float trace = 1;
    for (; trace >= limit && steps <= max_steps + 1; ++steps) trace *= decay_;
    return steps;
  }

  [[nodiscard]] std::size_t slot(unsigned step) const {
    return step & (logged_actions_.size() - 1);
  }

  std::span<Ints> tiles_at(unsigned step) {
    return {&logged_tiles_[slot(step) * tilings_], static_cast<std::size_t>(tilings_)};
  }

  [[nodiscard]] Mask action_mask(unsigned step, int lane) const {
    return Ints{0, 1, 2, 3} == logged_actions_[slot(step)][lane];
  }

  template <class Visit>
  void for_active_tiles(unsigned step, int lane, Visit visit) {
    auto* const base = reinterpret_cast<std::byte*>(weights_.data());
    const auto* const offsets = reinterpret_cast<const std::uint32_t*>(tiles_at(step).data()) + lane;
    const auto visit_at = [&](const std::uint32_t* offset) {
      visit(reinterpret_cast<Floats*>(base + *offset));
    };
    const auto* offset = offsets;
    int left = tilings_;
    for (; left >= 4; left -= 4, offset += 4 * kLanes) {
      for (int t = 0; t < 4; ++t) visit_at(offset + t * kLanes);
    }
    for (; left > 0; --left, offset += kLanes) visit_at(offset);
  }

  template <int Vectors>
  std::array<PerAction<Floats>, Vectors> sum_active_tiles() {
    std::array<std::array<Floats, kLanes>, Vectors> by_lane{};
    for (int lane = 0; lane < lanes_; ++lane) {
      std::array<Floats, Vectors> sums{};
      for_active_tiles(now_, lane, [&](const Floats* tile) {
        for (int v = 0; v < Vectors; ++v) sums[v] += tile[v];
      });
      for (int v = 0; v < Vectors; ++v) by_lane[v][lane] = sums[v];
    }
    std::array<PerAction<Floats>, Vectors> by_action;
    for (int v = 0; v < Vectors; ++v) by_action[v] = transposed(by_lane[v]);
    return by_action;
  }

  // How many weights this step's action shares with the last step's.
  Floats shared_tiles() {
    const auto current = tiles_at(now_);
    const auto last = tiles_at(now_ - 1);
    Ints count{};
    for (int t = 0; t < tilings_; ++t) count -= current[t] == last[t];
    return to_floats(count & (logged_actions_[slot(now_)] == logged_actions_[slot(now_ - 1)]));
  }

  void update_last_step(const PerChannel& change) {
    for (int lane = 0; lane < lanes_; ++lane) {
      PerChannel step = in_lane(change, lane);
      for (Floats& channel : step) channel = where(action_mask(now_ - 1, lane), channel);
      for_active_tiles(now_ - 1, lane, [=](Floats* tile) {
        for (int c = 0; c < Channels; ++c) tile[c] += step[c];
      });
    }
  }

  void update_through_traces(const PerChannel& change) {
    for (int c = 0; c < Channels; ++c) pending_[c] += change[c] * scale_;
    // Eq. 9. The floor is for unused lanes, which would sink into slow subnormal numbers.
    scale_ = larger(scale_ * decay_, splat(0x1p-40F));
    const Floats stored_trace = 1 / scale_;
    for (int lane = 0; lane < lanes_; ++lane) {
      ++logged_steps_[lane];
      if (scale_[lane] < kSmallestScale) {
        start_window(lane);
      } else {
        set_traces(now_, lane, stored_trace[lane]);
      }
    }
  }

  // Eq. 10. The stored weight gives back what the new trace would wrongly claim of `pending`.
  void set_traces(unsigned step, int lane, float trace) {
    const Floats wanted = where(action_mask(step, lane), splat(trace));
    const PerChannel pending = in_lane(pending_, lane);
    for_active_tiles(step, lane, [=](Floats* tile) {
      const Floats replaced = larger(tile[Channels], wanted);
      const Floats difference = tile[Channels] - replaced;
      for (int c = 0; c < Channels; ++c) tile[c] += difference * pending[c];
      tile[Channels] = replaced;
    });
  }

  // Makes every stored weight true and every trace zero.
  void settle(int lane) {
    const PerChannel pending = in_lane(pending_, lane);
    for (int age = logged_steps_[lane] - 1; age >= 0; --age) {
      for_active_tiles(now_ - age, lane, [=](Floats* tile) {
        const Floats trace = tile[Channels];
        for (int c = 0; c < Channels; ++c) tile[c] += trace * pending[c];
        tile[Channels] = Floats{};
      });
    }
    pending_ = with_lane_cleared(pending_, lane);
    scale_[lane] = 1;
    logged_steps_[lane] = 0;
  }

  // Carries the traces that are still above the cutoff into a window that starts at this step.
  void start_window(int lane) {
    const int alive = std::min(trace_life_, logged_steps_[lane]);
    settle(lane);
    float trace = 1;
    for (int age = 0; age < alive; ++age, trace *= decay_) set_traces(now_ - age, lane, trace);
    logged_steps_[lane] = alive;
  }

  int tilings_;
  float gamma_;
  float decay_;
  bool traced_;
  int trace_life_;
  int window_;
  TileCoder coder_;
  std::size_t lane_size_;
  std::vector<Floats> weights_;
  std::vector<Ints> logged_actions_;  // a ring over the recent steps
  std::vector<Ints> logged_tiles_;
  int lanes_;
  unsigned now_ = 0;

  PerChannel rates_{};
  Estimates estimates_{};
  PerChannel previous_{};  // the estimate of the last step's action
  PerAction<Floats> active_traces_{};
  PerChannel pending_{};
  Floats scale_ = splat(1);  // decay^t
  std::array<int, kLanes> logged_steps_{};      // how far back a lane's traces reach
  Mask diverged_{};
};

}  // namespace lslab
