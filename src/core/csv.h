#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lslab {

// Reads rows of cells as RFC 4180 has them, with any separator and any line ending.
class CsvReader {
 public:
  // A space as the separator means any run of spaces.
  CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  // False at the end. Throws an InputError at a quotation mark that is never closed.
  bool next_row();

  // Trimmed, and without the empty ones at the end of the row.
  [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
  // From 1, as a spreadsheet would number it.
  [[nodiscard]] int row() const { return row_; }
  [[nodiscard]] char separator() const { return separator_; }

 private:
  std::string next_cell();
  bool skip(char c);

  std::string_view rest_;
  char separator_;
  std::vector<std::string> cells_;
  int row_ = 0;
};

// A user's text as one cell, which no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);

}  // namespace lslab
