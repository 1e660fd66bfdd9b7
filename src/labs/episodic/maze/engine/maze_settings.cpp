#include "labs/episodic/maze/engine/maze_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "core/text.h"

namespace lslab {
namespace {

// The parts between any of `separators`, without the empty ones.
std::vector<std::string> parts_between(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (separators.find(c) == std::string_view::npos) {
      parts.back() += c;
    } else if (!parts.back().empty()) {
      parts.emplace_back();
    }
  }
  if (parts.back().empty()) parts.pop_back();
  return parts;
}

constexpr std::string_view kAnySeparator = "\n\r,;/ \t";

// Where the letters stand apart, as in a spreadsheet, the strongest separator in use ends a row.
// Otherwise any does: a text box turns pasted new lines into spaces.
std::vector<std::string> rows_of(std::string_view text) {
  const auto pieces = parts_between(text, kAnySeparator);
  const bool apart =
      std::ranges::all_of(pieces, [](const std::string& piece) { return characters(piece) == 1; });
  std::string_view ends = "\n\r,;/";
  if (apart && text.find_first_of("\n\r") != std::string_view::npos) ends = "\n\r";
  if (!apart && text.find_first_of(ends) == std::string_view::npos) ends = kAnySeparator;
  std::vector<std::string> rows = parts_between(text, ends);
  for (std::string& row : rows)
    std::erase_if(row, [](char c) { return kAnySeparator.find(c) != std::string_view::npos; });
  std::erase(rows, "");
  return rows;
}

void check_row(const std::vector<std::string>& rows, std::size_t index) {
  const std::string& row = rows[index];
  if (const auto at = row.find_first_not_of(kCellLetters); at != std::string::npos) {
    std::size_t end = at + 1;
    while (end < row.size() && (row[end] & 0xc0) == 0x80) ++end;  // the rest of its UTF-8
    throw InputError(
        tr("Row {} of the map has the unknown letter {} in column {}. Use o (open), w (wall), s "
           "(start), g (goal), x (cliff), or 1 to 9 (a treasure).",
           index + 1, quoted_input(row.substr(at, end - at)), at + 1));
  }
  if (row.size() > kLongestSide) {
    throw InputError(tr("Row {} of the map has {}, and the limit is {}.", index + 1,
                        counted(std::ssize(row), "cell"), kLongestSide));
  }
}

// The odd one out is the one to name, even if it is the first.
void check_lengths(const std::vector<std::string>& rows) {
  const auto length = [](const std::string& row) { return std::ssize(row); };
  const auto usual = std::ranges::max_element(rows, {}, [&](const std::string& row) {
    return std::ranges::count(rows, length(row), length);
  });
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (rows[index].size() == usual->size()) continue;
    throw InputError(tr("Row {} of the map has {}, but row {} has {}. All rows must be as long.",
                        index + 1, counted(length(rows[index]), "cell"), usual - rows.begin() + 1,
                        usual->size()));
  }
}

void check_start_and_end(std::string_view map) {
  const std::size_t start = map.find(kStart);
  if (start == std::string_view::npos)
    throw InputError(N_("No row of the map has a start. Put an s in one cell."));
  if (const std::size_t second = map.find(kStart, start + 1); second != std::string_view::npos) {
    throw InputError(tr("Row {} of the map has a second start. Keep only one s.",
                        std::ranges::count(map.substr(0, second), ',') + 1));
  }
  if (std::ranges::none_of(map, is_end))
    throw InputError(
        N_("No row of the map has an end. Put a goal g, or a treasure 1 to 9, in one cell."));
}

}  // namespace

std::optional<std::string> spell_map(std::string_view text) {
  const std::vector<std::string> rows = rows_of(text);
  if (rows.empty()) return std::nullopt;
  if (rows.size() > kLongestSide)
    throw InputError(tr("The map has {} rows, and the limit is {}.", rows.size(), kLongestSide));
  for (std::size_t index = 0; index < rows.size(); ++index) check_row(rows, index);
  check_lengths(rows);
  std::string map = fmt::to_string(fmt::join(rows, ","));
  check_start_and_end(map);
  return map;
}

std::optional<std::string> spell_wind(std::string_view text) {
  std::string wind;
  for (const std::string& part : parts_between(text, kAnySeparator)) {
    const auto strength = Range{0, kStrongestWind, true}.parse(part);
    if (!strength) return std::nullopt;
    wind += fmt::format("{}{}", wind.empty() ? "" : ",", static_cast<int>(*strength));
  }
  return wind.find_first_not_of("0,") == std::string::npos ? "0" : wind;
}

}  // namespace lslab
