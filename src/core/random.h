// Random numbers that are the same everywhere, which <random>'s distributions are not.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/lanes.h"

namespace lslab {

// Steele, Lea & Flood's SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t x = state_ += 0x9e3779b97f4a7c15;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  // In [0, 1), and exact as a float.
  float uniform() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }

  // From 0 to `count` - 1.
  int below(int count) { return static_cast<int>((bits() >> 32) * count >> 32); }

 private:
  std::uint64_t state_;
};

// std::shuffle's order differs from one library to the next.
template <class T>
void shuffle(std::vector<T>& items, Random& random) {
  for (int i = 1; i < std::ssize(items); ++i) std::swap(items[i], items[random.below(i + 1)]);
}

// Folds `value` into `hash`. The order of the values matters.
inline std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  return Random(Random(hash).bits() ^ value).bits();
}

// Blackman & Vigna's xoshiro128+, with a stream of its own in each lane.
class LaneRandom {
 public:
  void seed(int lane, Random& source) {
    for (Words& word : state_) word[lane] = static_cast<std::uint32_t>(source.bits());
  }

  // Strictly between 0 and 1.
  Floats uniform() {
    auto& [a, b, c, d] = state_;
    const Words bits = a + d;
    const Words shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >> 21);
    return to_floats(std::bit_cast<Ints>(bits >> 8 | 1)) * 0x1p-24F;
  }

  // Outside `moved`, goes back to where `earlier` was: what one lane draws must not move another.
  void rewind_except(Mask moved, const LaneRandom& earlier) {
    for (std::size_t i = 0; i < state_.size(); ++i)
      state_[i] = moved ? state_[i] : earlier.state_[i];
  }

 private:
  std::array<Words, 4> state_{};
};

}  // namespace lslab
