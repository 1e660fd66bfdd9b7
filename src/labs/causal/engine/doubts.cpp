#include "labs/causal/engine/doubts.h"

#include <algorithm>

#include "core/text.h"

namespace lslab {
namespace {

// Whether the column's values mostly stand beside several tables each, and not beside all of a
// study. A row's number, a table's name and a lone note do not.
bool parts_studies(const OtherColumn& column, const Sheet& sheet,
                   std::span<const std::size_t> sizes) {
  // The study and the value, and then the row.
  std::vector<std::pair<std::uint64_t, std::uint32_t>> cells;
  for (const auto [row, hash] : column.cells) {
    if (!sheet.rows[row].left_out)
      cells.emplace_back(static_cast<std::uint64_t>(sheet.rows[row].study) << 32 | hash, row);
  }
  std::ranges::sort(cells);
  std::size_t grouped = 0;
  bool parts_one = false;
  for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
    const Row& row = sheet.rows[cells[first].second];
    bool has_several = false;
    for (; end < cells.size() && cells[end].first == cells[first].first; ++end)
      has_several |= sheet.rows[cells[end].second].table() != row.table();
    if (!has_several) continue;
    grouped += end - first;
    parts_one |= end - first < sizes[row.study];
  }
  return parts_one && 2 * grouped >= cells.size();
}

// As merged cells are saved: a value in the first row of each group, and then nothing.
bool heads_groups(const OtherColumn& column, const Sheet& sheet) {
  const auto& cells = column.cells;
  const auto are_adjacent = [](auto one, auto next) { return next.row == one.row + 1; };
  return column.examples.size() > 1 && cells.front().row == 0 &&
         cells.back().row + 1 < sheet.rows.size() &&
         std::ranges::adjacent_find(cells, are_adjacent) == cells.end();
}

// Far off any scale that ends at `largest`, and starts at `least`.
bool may_code_missing(double rating, double least, double largest) {
  const double size = std::abs(rating);
  return rating < 0 ? least >= 0 : largest <= (size + 1) / 10;
}

bool is_all_nines(double rating) {
  const double size = std::abs(rating);
  return size == 99 || size == 999 || size == 9999;
}

}  // namespace

void settle_comments(Sheet& sheet, const Answers& answers) {
  const auto comments =
      std::ranges::count(sheet.rows, std::optional(LeftOut::kComment), &Row::left_out);
  if (2 * comments <= std::ssize(sheet.rows) || answers.has("skip", "#")) return;
  if (comments < std::ssize(sheet.rows) && !answers.has("keep", "#")) {
    throw Question(
        Question::kRow, N_("Most rows start with #. Are they data, or commented out?"),
        {choice(N_("Keep all such rows"), "keep", "#"), choice(N_("Leave them out"), "skip", "#")});
  }
  for (Row& row : sheet.rows) {
    if (row.left_out == LeftOut::kComment)
      row.left_out = row.has_rating() ? std::nullopt : std::optional(LeftOut::kMissing);
  }
}

void check_blank_studies(const Sheet& sheet, const DataRows& rows) {
  const Row* first = nullptr;
  const Row* blank = nullptr;
  bool has_several = false;
  for (const Row& row : sheet.rows) {
    if (row.left_out) continue;
    if (first == nullptr) first = &row;
    if (blank == nullptr && row.blank_study >= 0) blank = &row;
    has_several |= row.study != first->study;
  }
  if (blank == nullptr || !has_several) return;
  const std::string& column = rows.header.name(rows.header.uses[kStudyUse][blank->blank_study]);
  throw Question(
      Question::kColumn,
      rows.bad_cell(blank->number, column, N_("the cell is empty, and other rows name a study"))
          .what(),
      {choice(N_("An empty cell repeats the one above"), "fill", column),
       choice(N_("Empty cells are a study of their own"), "blank", column)});
}

void check_groupings(const Sheet& sheet, const DataRows& rows) {
  const Header& header = rows.header;
  if (rows.answers.has("ignore", "*")) return;
  std::vector<std::size_t> sizes(sheet.studies.size());
  for (const Row& row : sheet.rows) sizes[row.study] += row.left_out ? 0 : 1;
  std::vector<std::size_t> in_doubt;
  for (std::size_t i = 0; i < sheet.others.size() && in_doubt.size() < 2; ++i) {
    const std::string& name = header.name(header.others[i]);
    if (rows.answers.has("ignore", name)) continue;
    if (parts_studies(sheet.others[i], sheet, sizes) || heads_groups(sheet.others[i], sheet))
      in_doubt.push_back(i);
  }
  if (in_doubt.empty()) return;
  const std::string& name = header.name(header.others[in_doubt[0]]);
  std::vector<std::string> examples;
  for (const std::string& value : sheet.others[in_doubt[0]].examples)
    examples.push_back(quoted_input(value));
  std::vector choices{choice(N_("Fit each group apart"), "study", name),
                      choice(N_("Ignore this column"), "ignore", name)};
  if (name == kFileColumn && !rows.has(kRater))
    choices.push_back(choice(N_("Each is a person"), "subject", name));
  if (in_doubt.size() > 1) choices.push_back(choice(N_("Ignore all such columns"), "ignore", "*"));
  throw Question(
      Question::kColumn,
      tr("The column {} puts the rows in groups, such as {}. Should each be fitted apart?",
         quoted_input(name), either_of(examples)),
      std::move(choices));
}

void check_ratings(const Sheet& sheet, const DataRows& rows) {
  struct Scale {
    const Row* first = nullptr;
    double least = INFINITY;
    double largest = -INFINITY;
  };
  const std::string& column = rows.name_of(kRating);
  std::vector<Scale> scales(sheet.studies.size());
  for (const Row& row : sheet.rows) {
    if (row.left_out) continue;
    Scale& scale = scales[row.study];
    if (scale.first == nullptr) scale.first = &row;
    if (row.per_cent != scale.first->per_cent)
      throw rows.bad_cell(
          row.number, column,
          N_("some ratings of this study have a per cent sign, and some have none"));
    if (is_all_nines(row.values[kRating])) continue;
    scale.least = std::min(scale.least, row.values[kRating]);
    scale.largest = std::max(scale.largest, row.values[kRating]);
  }
  if (rows.answers.has("missing", "none")) return;
  for (const Row& row : sheet.rows) {
    const double rating = row.values[kRating];
    const Scale& scale = scales[row.study];
    if (row.left_out || !is_all_nines(rating) || scale.least >= scale.largest ||
        !may_code_missing(rating, scale.least, scale.largest))
      continue;
    throw Question(Question::kRow,
                   tr("Row {} has the rating {}, far from the others. Does it stand for no answer?",
                      rows.row_name(row.number), rating),
                   {choice(N_("Leave them out"), "missing", to_text(rating)),
                    choice(N_("Keep all such rows"), "missing", "none")});
  }
}

}  // namespace lslab
