// A student's game or ratings as a short code to send to the lecturer; docs/teaching.md has the
// format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lslab {

struct GameCode {
  static constexpr int kNumberBits = 18;

  int arms = 2;
  int number = 0;
  std::vector<int> pulls;

  [[nodiscard]] std::string text() const;
  bool operator==(const GameCode&) const = default;
};

struct RatingsCode {
  static constexpr int kTagBits = 9;

  int tag = 0;               // random, so that two students who agree still count as two
  std::vector<int> ratings;  // in the order of Participant::tables

  [[nodiscard]] std::string text() const;
  bool operator==(const RatingsCode&) const = default;
};

struct FoundCodes {
  std::vector<GameCode> games;
  std::vector<RatingsCode> ratings;
  int repeats = 0;
  std::vector<std::string> damaged;  // as they were written, and nothing beside them
  bool has_newer = false;            // among those: a later release's, or a slip in the version
};

// Among any other text. Throws an InputError past the limits.
FoundCodes find_codes(std::string_view text);

}  // namespace lslab
