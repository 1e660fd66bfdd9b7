// A finished game, as a student sends it in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/classroom/class_code.h"

namespace lslab {

struct GameCode {
  static constexpr char kLetter = 'B';
  static constexpr int kNumberBits = 18;
  static constexpr int kPulls = 50;

  int arms = 2;
  int number = 0;
  std::vector<int> pulls;

  static std::optional<GameCode> read(CodeBits bits);
  [[nodiscard]] std::string text() const;
  bool operator==(const GameCode&) const = default;
};

}  // namespace lslab
