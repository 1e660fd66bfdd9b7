// What was made of a file of ratings, so that nothing is left out in silence.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/language.h"

namespace lslab {

enum class LeftOut : std::uint8_t { kText, kComment, kHeader, kMissing, kSummary, kAsked };

struct Reason {
  std::string_view key;
  std::string_view words;
};
// For each of LeftOut.
constexpr std::array<Reason, 6> kReasons{{{"text", N_("not data")},
                                          {"comment", N_("commented out")},
                                          {"header", N_("the header again")},
                                          {"missing", N_("a missing value")},
                                          {"summary", N_("a summary of other rows")},
                                          {"asked", N_("as you asked")}}};

struct FileReading {
  int header_row = 0;
  int rows_used = 0;
  // Columns, by the user's names.
  std::array<std::string, 5> needed;  // for a, b, c, d and the rating
  std::vector<std::string> studies;
  std::vector<std::string> ignored;
  // For each reason, the rows' numbers in order. Empty rows are not listed.
  std::array<std::vector<int>, kReasons.size()> left_out;
};

}  // namespace lslab
