#include "labs/causal/engine/sheet.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "reading/cell_text.h"

namespace lslab {
namespace {

// "8,2,1,4", or with any other marks between the four counts. None for any other text.
std::vector<double> counts_in(std::string code) {
  std::ranges::replace_if(
      code, [](char c) { return std::string_view("_-/;: |").find(c) != std::string_view::npos; },
      ',');
  std::vector<double> counts;
  for (const std::string_view part : split(code, ',')) {
    const auto count = Range{0, kLargestCount}.parse(part);
    if (!count && !part.empty()) return {};
    if (count) counts.push_back(*count);
  }
  return counts.size() == kCells.size() ? counts : std::vector<double>();
}

class SheetReader {
 public:
  explicit SheetReader(DataRows& rows)
      : rows_(rows),
        header_(rows.header),
        answers_(rows.answers),
        study_above_(header_.uses[kStudyUse].size()) {
    for (std::size_t cell = 0; cell < kRating; ++cell) {
      if (count_use(cell) != cell) rows.header.drop(cell);
    }
    sheet_.others.resize(header_.others.size());
    for (const auto& answer : answers_.all()) {
      if (!answer.key.starts_with(kTableKey)) continue;
      auto& counts = coded_[answer.key.substr(kTableKey.size())] = counts_in(answer.value);
      if (counts.empty())
        throw bad_value(answer.key, answer.value, N_("four counts, such as 8,2,1,4"));
    }
  }

  Sheet read_all() {
    rows_.for_each([this] { take_row(); });
    if (break_row_ > 0 && !sheet_.rows.empty() && break_row_ < sheet_.rows.back().number) {
      throw Question(
          Question::kRow,
          tr("Row {} stands among the data and has no counts. If it starts another study, "
             "name the studies in a column called study.",
             rows_.row_name(break_row_)),
          {rows_.choice_to_skip(break_row_)});
    }
    return std::move(sheet_);
  }

 private:
  static constexpr std::string_view kTableKey = "table.";

  // The use whose column gives that cell of the table.
  [[nodiscard]] std::size_t count_use(std::size_t cell) const {
    if (rows_.has(kTableCode)) return kTableCode;
    const std::size_t total = cell == 1 ? kWithCause : kWithoutCause;
    return cell % 2 == 1 && rows_.has(total) ? total : cell;
  }

  void pass_over(LeftOut reason) { rows_.leave_out(rows_.row(), reason); }

  void take_row() {
    int numbers = 0;
    int missing = 0;
    int marked_missing = 0;  // an empty count may have meant 0
    for (std::size_t cell = 0; cell < kRating; ++cell) {
      const std::string& text = rows_.text(count_use(cell));
      const bool is_code = count_use(cell) == kTableCode && !is_missing(text) &&
                           (is_numeric(rows_.text(kRating)) || is_missing(rows_.text(kRating)));
      if (is_numeric(text) || is_code) {
        ++numbers;
      } else if (is_missing(text)) {
        ++missing;
        marked_missing += text.empty() ? 0 : 1;
      }
    }
    if (const auto unwanted = rows_.unwanted()) {
      // Its numbers still tell whether it is a label such as "#1", or where a total ends a block.
      if (numbers < kRating) return pass_over(*unwanted);
      try {
        add_row(unwanted);
      } catch (const InputError&) {
        pass_over(*unwanted);
      }
    } else if (numbers == 0) {
      take_row_without_counts(missing == kRating &&
                              (marked_missing > 0 || !header_.repeats.empty()));
    } else if (marked_missing > 0) {
      pass_over(LeftOut::kMissing);
    } else {
      add_row(std::nullopt);
    }
  }

  void take_row_without_counts(bool is_missing) {
    if (rows_.passes_header()) return;
    if (is_missing) return pass_over(LeftOut::kMissing);
    // Above and below the data it is a title or a note. Between, it may part two studies.
    const bool matters = !rows_.has(kStudyUse) || is_numeric(rows_.text(kRating));
    if (matters && break_row_ == 0 && !sheet_.rows.empty()) break_row_ = rows_.row();
    pass_over(LeftOut::kText);
  }

  const std::vector<double>& coded_table() {
    const std::string code = lowercased(rows_.text(kTableCode));
    std::vector<double>& counts = coded_[code];
    if (counts.empty()) counts = counts_in(code);
    if (!counts.empty()) return counts;
    throw Question(Question::kColumn,
                   tr("Which table is {}?", quoted_input(rows_.text(kTableCode))),
                   {choice(N_("Give its counts a,b,c,d"), std::string(kTableKey) + code, "")});
  }

  void read_counts(Row& row) {
    for (std::size_t cell = 0; cell < kRating; ++cell) {
      const std::size_t use = count_use(cell);
      double& count = row.values.at(cell);
      count = use == kTableCode ? coded_table()[cell] : rows_.number(use, true);
      if (use == kWithCause || use == kWithoutCause) count -= row.values.at(cell - 1);
      if (count < 0)
        throw rows_.bad_cell(row.number, rows_.name_of(use), N_("the total is less than its part"));
    }
  }

  void add_row(std::optional<LeftOut> left_out) {
    rows_.check_width();
    Row row{.number = rows_.row(), .left_out = left_out};
    std::string_view rating = rows_.text(kRating);
    row.per_cent = rating.ends_with('%');
    if (row.per_cent) rating = trimmed(rating.substr(0, rating.size() - 1));
    const bool is_rated = is_numeric(rating) || !is_missing(rating);
    if (!is_rated && rows_.has(kTableCode)) return pass_over(left_out.value_or(LeftOut::kMissing));
    read_counts(row);
    double& value = row.values[kRating];
    value = is_rated ? rows_.number_in(header_.uses[kRating][0], rating, false) : NAN;
    if (codes_missing_ && answers_.has("missing", to_text(value))) value = NAN;
    if (!row.has_rating() && !left_out) row.left_out = LeftOut::kMissing;
    read_study(row);
    read_rater(row);
    read_others(row);
    sheet_.rows.push_back(row);
  }

  void read_rater(Row& row) {
    const std::string name = rows_.joined(kRater);
    if (name.empty()) return;
    const auto [entry, is_new] = raters_.try_emplace(lowercased(name), sheet_.raters.size());
    if (is_new) sheet_.raters.push_back(name);
    row.rater = static_cast<int>(entry->second);
  }

  // Names that differ only in letter case or a closing full stop are one study.
  void read_study(Row& row) {
    std::string name;
    const auto& columns = header_.uses[kStudyUse];
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::string& column = header_.name(columns[i]);
      std::string part = rows_.cell(columns[i]);
      if (part.empty() && answers_.has("fill", column)) part = study_above_[i];
      if (part.empty() && (answers_.has("blank", column) || answers_.has("fill", column)))
        part = "-";
      if (part.empty() && row.blank_study < 0) row.blank_study = static_cast<int>(i);
      name += (name.empty() || part.empty() ? "" : ", ") + part;
      if (row.left_out != LeftOut::kComment) study_above_[i] = std::move(part);
    }
    const std::string key = lowercased(name.substr(0, name.find_last_not_of('.') + 1));
    const auto [entry, is_new] = by_name_.try_emplace(key, sheet_.studies.size());
    if (is_new) sheet_.studies.push_back(name);
    row.study = static_cast<int>(entry->second);
  }

  void read_others(Row& row) {
    for (std::size_t i = 0; i < header_.others.size(); ++i) {
      const std::string& text = rows_.cell(header_.others[i]);
      if (text.empty()) continue;
      OtherColumn& column = sheet_.others[i];
      if (!column.has_words && !row.left_out && !is_numeric(text) && !is_missing(text)) {
        column.has_words = true;
        row.odd_label |= column.cells.size() > 2;
      }
      if (column.examples.empty() || (column.examples.size() == 1 && column.examples[0] != text))
        column.examples.push_back(text);
      column.cells.push_back(
          {static_cast<std::uint32_t>(sheet_.rows.size()), hash_of(lowercased(text))});
    }
  }

  // FNV-1a, since std::hash differs from one build to the next.
  static std::uint32_t hash_of(std::string_view text) {
    std::uint32_t hash = 2166136261;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619;
    return hash;
  }

  DataRows& rows_;
  const Header& header_;
  const Answers& answers_;
  bool codes_missing_ = answers_.has("missing");
  Sheet sheet_;
  std::vector<std::string> study_above_;
  std::map<std::string, std::size_t> by_name_;
  std::map<std::string, std::size_t> raters_;
  std::map<std::string, std::vector<double>> coded_;
  int break_row_ = 0;
};

}  // namespace

Sheet read_sheet(DataRows& rows) { return SheetReader(rows).read_all(); }

}  // namespace lslab
