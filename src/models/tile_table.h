// The weights of up to four runs, with a log of the tiles that were active at recent steps.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "core/percept.h"
#include "models/tile_coder.h"

namespace lslab {

// A tile is a few vectors, each with one number for each action. Steps are named by their age: 0
// is the present one.
class TileTable {
 public:
  TileTable(TileLayout layout, int vectors_per_tile, int lanes, int steps_to_log)
      : tilings_(layout.tilings),
        lanes_(lanes),
        coder_(layout, vectors_per_tile * static_cast<int>(sizeof(Floats))),
        lane_size_(static_cast<std::size_t>(layout.tiles()) * vectors_per_tile),
        weights_(lane_size_ * lanes),
        actions_(std::bit_ceil<unsigned>(steps_to_log)),
        tiles_(actions_.size() * tilings_) {}

  [[nodiscard]] int tilings() const { return tilings_; }
  [[nodiscard]] int lanes() const { return lanes_; }

  void start_run(int lane, Random& random) {
    coder_.shift_at_random(lane, random);
    std::ranges::fill(std::span(weights_).subspan(lane * lane_size_, lane_size_), Floats{});
  }

  void log_state(const Observation& observation) {
    ++now_;
    coder_.encode(observation, tiles_at(0));
  }

  void log_action(Ints action) { actions_[slot(0)] = action; }

  // `x` in the place of the action that was taken, and 0 for the others.
  [[nodiscard]] Floats for_action(int age, int lane, float x) const {
    return where(Ints{0, 1, 2, 3} == actions_[slot(age)][lane], splat(x));
  }

  // Calls `visit(Floats* tile)` for each tiling.
  template <class Visit>
  void for_active_tiles(int age, int lane, Visit visit) {
    auto* const base = reinterpret_cast<std::byte*>(weights_.data());
    const auto* offset = reinterpret_cast<const std::int32_t*>(tiles_at(age).data()) + lane;
    const auto visit_next = [&] {
      visit(reinterpret_cast<Floats*>(base + static_cast<std::uint32_t>(*offset)));
      offset += kLanes;
    };
    int left = tilings_;
    for (; left >= 4; left -= 4) {  // unrolled here, because compilers leave it to the browser
      for (int i = 0; i < 4; ++i) visit_next();
    }
    for (; left > 0; --left) visit_next();
  }

  // Eq. 13, for the first `Vectors` vectors of the present state's tiles.
  template <int Vectors>
  std::array<PerAction<Floats>, Vectors> sums() {
    std::array<std::array<Floats, kLanes>, Vectors> by_lane{};
    for (int lane = 0; lane < lanes_; ++lane) {
      std::array<Floats, Vectors> sum{};
      for_active_tiles(0, lane, [&](const Floats* tile) {
        for (int v = 0; v < Vectors; ++v) sum[v] += tile[v];
      });
      for (int v = 0; v < Vectors; ++v) by_lane[v][lane] = sum[v];
    }
    std::array<PerAction<Floats>, Vectors> by_action;
    for (int v = 0; v < Vectors; ++v) by_action[v] = transposed(by_lane[v]);
    return by_action;
  }

  // How many tiles this step shares with the last, each counting `if_other` if the action differs.
  Floats shared_with_last_step(float if_other) {
    const auto present = tiles_at(0);
    const auto last = tiles_at(1);
    Ints count{};
    for (int t = 0; t < tilings_; ++t) count -= present[t] == last[t];
    return to_floats(count) * (actions_[slot(0)] == actions_[slot(1)] ? splat(1) : splat(if_other));
  }

 private:
  [[nodiscard]] std::size_t slot(int age) const { return (now_ - age) & (actions_.size() - 1); }

  std::span<Ints> tiles_at(int age) {
    return {&tiles_[slot(age) * tilings_], static_cast<std::size_t>(tilings_)};
  }

  int tilings_;
  int lanes_;
  TileCoder coder_;
  std::size_t lane_size_;
  std::vector<Floats> weights_;
  std::vector<Ints> actions_;  // a ring, like tiles_
  std::vector<Ints> tiles_;    // byte offsets into weights_
  unsigned now_ = 0;
};

}  // namespace lslab
