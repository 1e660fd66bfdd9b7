#include "labs/causal/engine/table_block.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "core/csv.h"
#include "core/text.h"
#include "labs/causal/engine/causal_lab.h"
#include "reading/cell_text.h"

namespace lslab {
namespace {

using Cells = std::vector<std::string>;
using Labels = std::array<std::string, 2>;

// Each of `parts` ends in a bar.
bool mentions(const std::string& label, std::string_view parts) {
  const std::string padded = " " + lowercased(label) + " ";
  for (std::size_t bar = 0; (bar = parts.find('|')) != std::string_view::npos;) {
    if (padded.find(parts.substr(0, bar)) != std::string::npos) return true;
    parts.remove_prefix(bar + 1);
  }
  return false;
}

bool absent_comes_first(const Labels& labels) {
  constexpr std::string_view kAbsent =
      " no | no-| not | non|n't |without|absent| false | control | 0 |=0 |- | ~|¬|なし|ない|ず "
      "|無|非|";
  return mentions(labels[0], kAbsent) && !mentions(labels[1], kAbsent);
}

std::vector<Cells> filled_rows(std::string_view text) {
  const std::size_t separator = text.find(text.find('\t') == std::string_view::npos ? ',' : '\t');
  std::vector<Cells> rows;
  for (CsvReader reader(text, separator == std::string_view::npos ? ';' : text[separator]);
       reader.next_row();) {
    if (reader.cells().empty()) continue;
    Cells& row = rows.emplace_back();
    for (const std::string& cell : reader.cells()) row.push_back(in_plain_characters(cell));
  }
  return rows;
}

// Whether the last is the sum of the two before it.
bool adds_up(const std::string& first, const std::string& second, const std::string& last) {
  const auto total = to_number(last);
  return total &&
         std::abs(to_number(first).value_or(-1) + to_number(second).value_or(-1) - *total) < 1e-6;
}

// Drops a last column and a last row of totals.
void drop_totals(std::vector<Cells>& rows) {
  const auto ends_in_total = [](const Cells& row) {
    return row.size() > 2 && adds_up(row.end()[-3], row.end()[-2], row.end()[-1]);
  };
  const auto last_two_do = ends_in_total(rows.end()[-1]) && ends_in_total(rows.end()[-2]);
  // A last row of totals may stop short of the corner.
  const auto two_above_do = rows.size() > 2 && rows.back().size() < rows.end()[-2].size() &&
                            ends_in_total(rows.end()[-2]) && ends_in_total(rows.end()[-3]);
  if (last_two_do || two_above_do) {
    const std::size_t width = rows.end()[-2].size();
    for (Cells& row : rows) row.resize(std::min(row.size(), width - 1));
  }
  if (rows.size() < 3 || rows.back().size() < 2) return;
  const auto is_total = [&](int from_right) {
    return rows.end()[-3].size() > 1 && rows.end()[-2].size() > 1 &&
           adds_up(rows.end()[-3].end()[-from_right], rows.end()[-2].end()[-from_right],
                   rows.back().end()[-from_right]);
  };
  if (is_total(1) && is_total(2)) rows.pop_back();
}

// The two by two at the bottom right, as `table` takes it. None unless all else is labels.
std::optional<std::string> counts_in(const std::vector<Cells>& rows) {
  const std::size_t width = rows.back().size();
  if (width < 2 || width > 4 || rows.end()[-2].size() != width) return std::nullopt;
  std::string counts;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const std::string& cell = rows[row][column];
      const bool is_count = row + 2 >= rows.size() && column + 2 >= width;
      const bool may_be_label = !is_numeric(cell) || cell == "0" || cell == "1";
      if (is_count ? !is_numeric(cell) : !may_be_label) return std::nullopt;
      if (is_count) counts += "," + cell;
    }
  }
  return counts.substr(1);
}

// "Fertiliser yes", where a heading spans both labels.
std::string under(const std::string& heading, const std::string& label) {
  return std::string(trimmed(heading + " " + label));
}

}  // namespace

std::optional<TableBlock> read_table_block(std::string_view text) {
  constexpr std::size_t kLongest = 1000;
  if (text.size() > kLongest || !is_plain_text(in_plain_characters(text))) return std::nullopt;
  std::vector<Cells> rows = filled_rows(text);
  if (rows.size() < 2) return std::nullopt;
  drop_totals(rows);
  const auto counts = counts_in(rows);
  if (!counts) return std::nullopt;
  Table table = parse_table(to_text(kTable.parse(kTable.key, *counts))).value();

  const Cells& upper = rows.end()[-2];
  const std::size_t width = upper.size();
  Labels down;
  Labels across;
  if (width > 2) down = {upper[width - 3], rows.back()[width - 3]};
  if (rows.size() > 2 && rows.end()[-3].size() > 1)
    across = {rows.end()[-3].end()[-2], rows.end()[-3].back()};
  if (absent_comes_first(down)) {
    table = {table.c, table.d, table.a, table.b};
    down[0] = down[1];
  }
  if (absent_comes_first(across)) {
    table = {table.b, table.a, table.d, table.c};
    across[0] = across[1];
  }
  const std::string of_row = under(width == 4 ? upper[0] : "", down[0]);
  const bool has_heading = rows.size() > 3 && rows.end()[-4].size() > 1;
  const std::string of_column = under(has_heading ? rows.end()[-4].back() : "", across[0]);
  if (mentions(of_row, " effect | outcome | e |結果|") || mentions(of_column, " cause | c |原因|"))
    return TableBlock{table.converse(), of_column, of_row};
  return TableBlock{table, of_row, of_column};
}

}  // namespace lslab
