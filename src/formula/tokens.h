// Cuts a formula, as people type or paste it, into numbers, words and signs.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/setting.h"

namespace lslab {

constexpr int kLongestFormula = 500;  // characters

// A stretch of the typed text, in bytes.
struct TextPlace {
  std::size_t start = 0;
  std::size_t end = 0;
};

// Its message is the cause alone.
class FormulaError : public InputError {
 public:
  FormulaError(std::string_view cause, TextPlace place) : InputError(cause), place(place) {}

  TextPlace place;
  std::string unknown;  // a name that could become a parameter
  std::string nearest;  // the known name that is most like it
};

struct Token {
  enum class Kind : std::uint8_t { kNumber, kWord, kSign, kEnd };

  Kind kind;
  std::string text;  // in ASCII and lower case
  TextPlace place;
  double number = 0;
};

struct Spelling {
  std::string_view typed;
  std::string_view plain;
};

inline constexpr auto kGreekLetters = std::to_array<Spelling>({{"α", "alpha"},
                                                               {"β", "beta"},
                                                               {"γ", "gamma"},
                                                               {"δ", "delta"},
                                                               {"ε", "epsilon"},
                                                               {"ζ", "zeta"},
                                                               {"η", "eta"},
                                                               {"θ", "theta"},
                                                               {"κ", "kappa"},
                                                               {"λ", "lambda"},
                                                               {"μ", "mu"},
                                                               {"σ", "sigma"},
                                                               {"τ", "tau"}});

// The last is a kEnd. Throws a FormulaError.
std::vector<Token> tokens_of(std::string_view text);

}  // namespace lslab
