// What was made of a file of data, so that nothing is left out in silence.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/language.h"
#include "reading/data_layout.h"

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

// Rows are numbered on from one file to the next, and named as each file's spreadsheet has them.
struct FileReading {
  struct File {
    std::string name;
    int rows_before = 0;
  };

  // "8", or "second.csv:8" among several files.
  [[nodiscard]] std::string row_name(int row) const {
    if (files.empty()) return std::to_string(row);
    const File& file = *(std::ranges::lower_bound(files, row, {}, &File::rows_before) - 1);
    return file.name + ":" + std::to_string(row - file.rows_before);
  }

  const DataLayout* layout = nullptr;
  std::vector<File> files;  // if there are several
  int header_row = 0;       // of the first
  int rows_used = 0;
  int repeats = 1;  // how many records a row holds side by side, each of which counts as a row
  // By the user's names. For each of the layout's uses, its columns.
  std::vector<std::vector<std::string>> columns;
  std::vector<std::string> ignored;
  // For each reason, the rows in order. Empty rows are not listed.
  std::array<std::vector<int>, kReasons.size()> left_out;
};

}  // namespace lslab
