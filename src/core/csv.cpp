#include "core/csv.h"

#include <algorithm>
#include <array>

#include "core/language.h"
#include "core/setting.h"
#include "core/text.h"

namespace lslab {

bool CsvReader::skip(char c) {
  const bool found = rest_.starts_with(c);
  rest_.remove_prefix(found ? 1 : 0);
  return found;
}

std::string CsvReader::next_cell() {
  std::string cell;
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  for (bool first = true; skip('"'); first = false) {
    const std::size_t close = rest_.find('"');
    if (close == std::string_view::npos) {
      throw InputError(
          tr("Row {} opens a quotation mark that is never closed.", with_commas(row_)));
    }
    if (!first) cell += '"';  // it was doubled
    cell += rest_.substr(0, close);
    rest_.remove_prefix(close + 1);
  }
  const auto ends_cell = [&](char c) { return c == separator_ || c == '\r' || c == '\n'; };
  const std::string_view plain(rest_.begin(), std::ranges::find_if(rest_, ends_cell));
  rest_.remove_prefix(plain.size());
  return std::string(trimmed(cell.empty() ? plain : cell += plain));
}

bool CsvReader::next_row() {
  if (rest_.empty()) return false;
  ++row_;
  cells_.clear();
  cells_.push_back(next_cell());
  while (skip(separator_)) cells_.push_back(next_cell());
  skip('\r');
  skip('\n');
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  return true;
}

std::string csv_cell(std::string_view text) {
  constexpr std::array<std::string_view, 8> kFormulaStarts{"=",      "+",      "-",      "@",
                                                           "\uff1d", "\uff0b", "\uff0d", "\uff20"};
  const auto starts_it = [&](std::string_view start) { return text.starts_with(start); };
  std::string cell = std::ranges::any_of(kFormulaStarts, starts_it) ? "'" : "";
  // Where the separator is a semicolon, a spreadsheet would start a cell inside the quotes too.
  for (const char c : text) cell += c == '"' ? "\"\"" : std::string(1, c == ';' ? ',' : c);
  return cell.find_first_of(",\"") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace lslab
