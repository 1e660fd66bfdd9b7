// The weights of the run in each lane, with a log of the tiles that were active at recent steps.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "labs/episodic/engine/actions.h"
#include "labs/episodic/engine/tile_coder.h"

namespace lslab {

// One run's number for each action. A tile is a few of these.
using ByAction = float __attribute__((vector_size(16)));

inline ByAction for_every_action(float x) { return ByAction{x, x, x, x}; }

// `x` in the place of one action, and 0 for the others.
inline ByAction for_action(int action, float x) {
  using Places = std::int32_t __attribute__((vector_size(16)));
  return std::bit_cast<ByAction>((Places{0, 1, 2, 3} == action) &
                                 std::bit_cast<Places>(for_every_action(x)));
}

// The fourth stays 0 in a task with three.
using ForAllActions = std::array<Floats, kMostActions>;

// Turns a vector for each lane into a vector for each action.
inline ForAllActions transposed(const std::array<ByAction, kLanes>& rows) {
  std::array<std::array<ByAction, kLanes / 4>, kMostActions> columns;
  for (int block = 0; block < kLanes / 4; ++block) {
    const ByAction* const row = &rows[4 * block];
    const ByAction low01 = __builtin_shufflevector(row[0], row[1], 0, 4, 1, 5);
    const ByAction low23 = __builtin_shufflevector(row[2], row[3], 0, 4, 1, 5);
    const ByAction high01 = __builtin_shufflevector(row[0], row[1], 2, 6, 3, 7);
    const ByAction high23 = __builtin_shufflevector(row[2], row[3], 2, 6, 3, 7);
    columns[0][block] = __builtin_shufflevector(low01, low23, 0, 1, 4, 5);
    columns[1][block] = __builtin_shufflevector(low01, low23, 2, 3, 6, 7);
    columns[2][block] = __builtin_shufflevector(high01, high23, 0, 1, 4, 5);
    columns[3][block] = __builtin_shufflevector(high01, high23, 2, 3, 6, 7);
  }
  return std::bit_cast<ForAllActions>(columns);
}

// A stretch of the log. It is a copy, which stays in registers while the tiles are written to.
class LoggedTiles {
 public:
  LoggedTiles(ByAction* weights, std::span<const Ints> offsets)
      : weights_(reinterpret_cast<std::byte*>(weights)), offsets_(offsets) {}

  // Calls `visit(ByAction* tile)` for each of them.
  template <class Visit>
  [[gnu::always_inline]] void for_each(int lane, Visit visit) const {
    const auto* offset = reinterpret_cast<const std::int32_t*>(offsets_.data()) + lane;
    const auto visit_next = [&] {
      visit(reinterpret_cast<ByAction*>(weights_ + static_cast<std::uint32_t>(*offset)));
      offset += kLanes;
    };
    std::size_t left = offsets_.size();
    for (; left >= 4; left -= 4) {  // unrolled here, because compilers leave it to the browser
      for (int i = 0; i < 4; ++i) visit_next();
    }
    for (; left > 0; --left) visit_next();
  }

 private:
  std::byte* weights_;
  std::span<const Ints> offsets_;
};

// Steps are named by their age: 0 is the present one.
class TileTable {
 public:
  // `steps_to_log` is a power of two.
  TileTable(TileLayout layout, int vectors_per_tile, int lanes, unsigned steps_to_log)
      : tilings_(layout.tilings),
        lanes_(lanes),
        coder_(layout, vectors_per_tile * static_cast<int>(sizeof(ByAction))),
        lane_size_(static_cast<std::size_t>(layout.tiles()) * vectors_per_tile),
        weights_(lane_size_ * lanes),
        actions_(steps_to_log),
        tiles_(actions_.size() * tilings_) {}

  [[nodiscard]] int tilings() const { return tilings_; }
  [[nodiscard]] int lanes() const { return lanes_; }

  void start_run(int lane, Random& random) {
    coder_.shift_at_random(lane, random);
    std::ranges::fill(std::span(weights_).subspan(lane * lane_size_, lane_size_), ByAction{});
  }

  void log_state(const Observation& observation) {
    ++now_;
    coder_.encode(observation, slots(slot(0), 1));
  }

  void log_action(Ints action) { actions_[slot(0)] = action; }

  [[nodiscard]] const Ints& action(int age) const { return actions_[slot(age)]; }
  LoggedTiles active(int age) { return {weights_.data(), slots(slot(age), 1)}; }

  // Those of the last so many steps, in two parts, since the log is a ring.
  std::array<LoggedTiles, 2> recent(std::size_t steps) {
    steps = std::min(steps, actions_.size());  // questions can outnumber an episode's steps
    const std::size_t end = slot(0) + 1;
    const std::size_t wrapped = steps - std::min(steps, end);
    return {{{weights_.data(), slots(end - (steps - wrapped), steps - wrapped)},
             {weights_.data(), slots(actions_.size() - wrapped, wrapped)}}};
  }

  // Eq. 13, for the first `Vectors` vectors of the present state's tiles.
  template <int Vectors>
  std::array<ForAllActions, Vectors> sums() {
    const LoggedTiles tiles = active(0);
    std::array<std::array<ByAction, kLanes>, Vectors> of_lanes{};
    for (int lane = 0; lane < lanes_; ++lane) {
      std::array<ByAction, Vectors> sum{};
      tiles.for_each(lane, [&](const ByAction* tile) {
        for (int v = 0; v < Vectors; ++v) sum[v] += tile[v];
      });
      for (int v = 0; v < Vectors; ++v) of_lanes[v][lane] = sum[v];
    }
    std::array<ForAllActions, Vectors> of_actions;
    for (int v = 0; v < Vectors; ++v) of_actions[v] = transposed(of_lanes[v]);
    return of_actions;
  }

  // How many tiles this step shares with the last, each counting `if_other` if the action differs.
  Floats shared_with_last_step(float if_other) {
    const auto present = slots(slot(0), 1);
    const auto last = slots(slot(1), 1);
    Ints count{};
    for (int t = 0; t < tilings_; ++t) count -= present[t] == last[t];
    return to_floats(count) * (action(0) == action(1) ? splat(1) : splat(if_other));
  }

 private:
  [[nodiscard]] std::size_t slot(int age) const { return (now_ - age) & (actions_.size() - 1); }

  std::span<Ints> slots(std::size_t first, std::size_t count) {
    return std::span(tiles_).subspan(first * tilings_, count * tilings_);
  }

  int tilings_;
  int lanes_;
  TileCoder coder_;
  std::size_t lane_size_;
  std::vector<ByAction> weights_;
  std::vector<Ints> actions_;  // a ring, like tiles_
  std::vector<Ints> tiles_;    // byte offsets into weights_
  unsigned now_ = 0;
};

}  // namespace lslab
