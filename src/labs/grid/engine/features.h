// The features of Miyamoto & Uehara, "Scaling up Learning Rate by Integrating Constructive
// Induction into Reinforcement Learning".
#pragma once

#include <bit>
#include <span>
#include <string>

#include "labs/grid/engine/senses.h"

namespace lslab {

// A conjunction of attribute values.
struct Pattern {
  View mask = 0;
  View values = 0;

  static constexpr Pattern of(View view, View mask) {
    return {mask, static_cast<View>(view & mask)};
  }
  bool operator==(const Pattern&) const = default;

  [[nodiscard]] bool matches(View view) const { return (view & mask) == values; }
  [[nodiscard]] bool is_single() const { return mask >> std::countr_zero(mask) == 3; }
  // Asks all that `other` does, and more.
  [[nodiscard]] bool refines(Pattern other) const {
    return mask != other.mask && (mask & other.mask) == other.mask && other.matches(values);
  }

  // As in Table 1: "1***3***".
  [[nodiscard]] std::string text() const {
    std::string text(kSenses, '*');
    for (int i = 0; i < kSenses; ++i) {
      if (sense(mask, i) != 0) text[i] = static_cast<char>('0' + sense(values, i));
    }
    return text;
  }

  // The low six bits of a view choose the bit of a word, and the others the word.
  void add_matches_to(ViewSet& set) const {
    constexpr std::array<std::uint64_t, 3> kWhereZero{0x1111111111111111, 0x000f000f000f000f,
                                                      0xffff};
    std::uint64_t bits = ~0ULL;
    for (int i = 0; i < 3; ++i) {
      if (sense(mask, i) != 0) bits &= kWhereZero.at(i) << (sense(values, i) << (2 * i));
    }
    // The words come in unbroken stretches, one for each setting of the other free bits.
    const unsigned stretch = 1U << std::countr_zero((mask >> 6U) | set.size());
    const unsigned free = ~(mask >> 6U) & (set.size() - stretch);
    unsigned part = 0;
    do {
      for (std::uint64_t& word : std::span(set).subspan(part | (values >> 6U), stretch))
        word |= bits;
      part = (part - free) & free;  // the next subset of the free bits
    } while (part != 0);
  }
};

// "With this move, a view that matches pays this reward."
struct Feature {
  Pattern pattern;
  Outcome outcome = kNothing;
  int move = 0;
  Case origin;   // the latest case that it got right
  int born = 0;  // the step
  // Its 2x2 table since then: matched or not, by paid so or not. The first is its frequency.
  int hits = 1;
  int misses = 0;
  int passed_hits = 0;
  int passed_others = 0;
  int uses = 0;      // the cases in which it was the most frequent of its class to match
  int idle = 0;      // the cases of its class since the last of those
  float credit = 1;  // the frequency, less the penalties
};

}  // namespace lslab
