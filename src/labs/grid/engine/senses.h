// What passes between the grid world and its agents, which know nothing else of each other.
#pragma once

#include <array>
#include <cstdint>

namespace lslab {

constexpr int kSenses = 8;
constexpr int kMoves = 4;

// Eight attributes of two bits each, the first lowest.
using View = std::uint16_t;
constexpr int kViews = 1 << (2 * kSenses);

constexpr int sense(View view, int attribute) { return (view >> (2 * attribute)) & 3; }
constexpr View attribute_mask(int attribute) { return static_cast<View>(3 << (2 * attribute)); }

// The paper's five classes, from the highest reward down.
enum Outcome : std::uint8_t { kSuccess, kPositive, kNothing, kNegative, kFailure };
constexpr int kOutcomes = 5;
constexpr double reward_of(Outcome outcome) { return 1 - 0.5 * static_cast<int>(outcome); }

// One step, as an agent lived it.
struct Case {
  View view = 0;
  int move = 0;
  Outcome outcome = kNothing;
  View next = 0;
};

// A bit for each view.
using ViewSet = std::array<std::uint64_t, kViews / 64>;
// For one move: the views in which each outcome is expected, or is what happens.
using ViewsByOutcome = std::array<ViewSet, kOutcomes>;

inline bool contains(const ViewSet& set, View view) {
  return ((set[view / 64] >> (view % 64)) & 1) != 0;
}
inline void flip(ViewSet& set, View view) { set[view / 64] ^= 1ULL << (view % 64); }

}  // namespace lslab
