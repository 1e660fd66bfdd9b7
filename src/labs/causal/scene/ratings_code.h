// A participant's ratings, as a student sends them in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/classroom/class_code.h"

namespace lslab {

struct RatingsCode {
  static constexpr char kLetter = 'R';
  static constexpr int kTagBits = 9;
  static constexpr int kRatings = 8;

  int tag = 0;               // random, so that two students who agree still count as two
  std::vector<int> ratings;  // in the order of Participant::tables

  static std::optional<RatingsCode> read(CodeBits bits);
  [[nodiscard]] std::string text() const;
  bool operator==(const RatingsCode&) const = default;
};

}  // namespace lslab
