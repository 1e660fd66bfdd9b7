#include "labs/bandit/scene/game_code.h"

#include <algorithm>
#include <bit>

namespace lslab {

namespace {

constexpr int kArmsBits = 2;

int pull_bits(int arms) { return std::bit_width(static_cast<unsigned>(arms - 1)); }

}  // namespace

std::optional<GameCode> GameCode::read(CodeBits bits) {
  GameCode code{.arms = 2 + bits.take(kArmsBits), .number = bits.take(kNumberBits)};
  code.pulls.resize(kPulls);
  for (int& arm : code.pulls) arm = bits.take(pull_bits(code.arms));
  return std::ranges::max(code.pulls) < code.arms ? std::optional(code) : std::nullopt;
}

std::string GameCode::text() const {
  CodeBits bits;
  bits.put(arms - 2, kArmsBits);
  bits.put(number, kNumberBits);
  for (const int arm : pulls) bits.put(arm, pull_bits(arms));
  return write_code(kLetter, bits);
}

}  // namespace lslab
