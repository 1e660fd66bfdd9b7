#include "labs/causal/engine/sheet.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "labs/causal/engine/cell_text.h"
#include "labs/causal/engine/decimal_marks.h"

namespace lslab {
namespace {

class SheetReader {
 public:
  SheetReader(const Header& header, const Answers& answers)
      : header_(header),
        answers_(answers),
        reader_(header.reader),
        marks_(reader_.separator()),
        study_above_(header.studies.size()) {
    sheet_.others.resize(header.others.size());
  }

  Sheet read_all(std::string_view text) {
    // A few faults at once save going back and forth.
    constexpr int kMostFaults = 3;
    for (CsvReader title(text, reader_.separator());
         title.next_row() && title.row() < reader_.row();) {
      if (!title.cells().empty() && !is_answer(title))
        sheet_.passed_over.emplace_back(title.row(), LeftOut::kText);
    }
    std::string faults;
    for (int count = 0; count < kMostFaults && reader_.next_row();) {
      try {
        if (!reader_.cells().empty() && !is_answer(reader_)) take_row();
      } catch (const InputError& error) {
        faults += (count++ > 0 ? " " : "") + std::string(error.what());
      }
    }
    if (!faults.empty()) throw InputError(faults);
    answers_.check_rows(header_.reader.row(), reader_.row());
    if (const auto cell = marks_.ambiguous()) {
      throw bad_cell(cell->row, cell->column,
                     tr("{} may be a decimal or may group thousands. Write it without a thousands "
                        "separator, or with two or four decimals",
                        quoted_input(cell->text)));
    }
    if (break_row_ > 0 && !sheet_.rows.empty() && break_row_ < sheet_.rows.back().number) {
      throw Question(
          Question::kRow,
          tr("Row {} stands among the data and has no counts. If it starts another study, "
             "name the studies in a column called study.",
             break_row_),
          {choice_to_skip(break_row_)});
    }
    return std::move(sheet_);
  }

 private:
  static bool is_answer(const CsvReader& reader) {
    const auto& cells = reader.cells();
    return cells[0].starts_with(reader.separator() == ' ' ? trimmed(kAnswerMark) : kAnswerMark);
  }

  [[nodiscard]] std::string cell(std::size_t column) const {
    return column < reader_.cells().size() ? in_plain_characters(reader_.cells()[column]) : "";
  }

  void pass_over(LeftOut reason) { sheet_.passed_over.emplace_back(reader_.row(), reason); }

  void take_row() {
    for (std::size_t use = 0; use < kNeeded.size(); ++use)
      needed_.at(use) = cell(header_.needed.at(use));
    const std::string first = cell(0);
    const bool is_comment = first.find_first_of("#`") == 0 || first.starts_with("//");
    std::optional<LeftOut> unwanted;
    if (is_comment && !answers_.has("keep", reader_.row())) unwanted = LeftOut::kComment;
    if (answers_.has("skip", reader_.row())) unwanted = LeftOut::kAsked;
    const auto counts = std::span(needed_).first(kRating);

    if (unwanted) {
      // Its numbers still tell whether it is a label such as "#1", or where a total ends a block.
      const auto is_count = [](const std::string& text) { return is_numeric(text); };
      if (!std::ranges::all_of(counts, is_count)) return pass_over(*unwanted);
      try {
        add_row(unwanted);
      } catch (const InputError&) {
        pass_over(*unwanted);
      }
    } else if (std::ranges::none_of(counts, is_numeric)) {
      take_row_without_counts();
    } else if (std::ranges::any_of(counts, [](auto& text) {
                 return !text.empty() && !is_numeric(text) && is_missing(text);
               })) {
      pass_over(LeftOut::kMissing);  // but an empty count may have meant 0
    } else {
      add_row(std::nullopt);
    }
  }

  void take_row_without_counts() {
    if (std::ranges::equal(reader_.cells(), header_.reader.cells(), [](auto& one, auto& other) {
          return lowercased(in_plain_characters(one)) == lowercased(in_plain_characters(other));
        }))
      return pass_over(LeftOut::kHeader);
    if (is_header(reader_.cells()))
      throw InputError(tr("Row {} is a second header, with other columns.", reader_.row()));
    if (!needed_[0].empty() && std::ranges::all_of(std::span(needed_).first(kRating), is_missing))
      return pass_over(LeftOut::kMissing);
    // Above and below the data it is a title or a note. Between, it may part two studies.
    const bool matters = header_.studies.empty() || is_numeric(needed_[kRating]);
    if (matters && break_row_ == 0 && !sheet_.rows.empty()) break_row_ = reader_.row();
    pass_over(LeftOut::kText);
  }

  double number(std::size_t use, std::string_view text) {
    const DecimalMarks::Cell source{reader_.row(), header_.names[header_.needed.at(use)],
                                    std::string(text), use != kRating};
    const auto refuse = [&](std::string_view why) {
      return bad_cell(source.row, source.column,
                      quoted_input(needed_.at(use)) + " " + std::string(tr(why)));
    };
    if (needed_.at(use).empty()) throw bad_cell(source.row, source.column, N_("the cell is empty"));
    const auto x = marks_.read(source);
    if (!x) throw refuse(N_("is not a plain number"));
    if (source.is_count && *x < 0) throw refuse(N_("is negative, and a count cannot be"));
    if (std::abs(*x) > kLargestCount) throw refuse(N_("is past the limit of 1,000,000,000"));
    return *x;
  }

  void add_row(std::optional<LeftOut> left_out) {
    const std::size_t columns = header_.names.size();
    if (reader_.cells().size() > columns) {
      throw bad_cell(reader_.row(), std::to_string(reader_.cells().size()),
                     tr("the header has only {}. A cell that holds the separator, as a "
                        "decimal comma may, needs quotation marks",
                        counted(static_cast<std::int64_t>(columns), "column")));
    }
    Row row{.number = reader_.row(), .left_out = left_out};
    for (std::size_t use = 0; use < kRating; ++use)
      row.values.at(use) = number(use, needed_.at(use));
    std::string_view rating = needed_[kRating];
    row.per_cent = rating.ends_with('%');
    if (row.per_cent) rating = trimmed(rating.substr(0, rating.size() - 1));
    double& value = row.values[kRating];
    value = !is_numeric(rating) && is_missing(rating) ? NAN : number(kRating, rating);
    if (codes_missing_ && answers_.has("missing", to_text(value))) value = NAN;
    if (!row.has_rating() && !left_out) row.left_out = LeftOut::kMissing;
    read_study(row);
    read_others(row);
    sheet_.rows.push_back(row);
  }

  // Names that differ only in letter case or a closing full stop are one study.
  void read_study(Row& row) {
    std::string name;
    for (std::size_t i = 0; i < header_.studies.size(); ++i) {
      const std::string& column = header_.names[header_.studies[i]];
      std::string part = cell(header_.studies[i]);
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
    for (std::size_t i = 0; i < header_.others.size() && header_.others[i] < reader_.cells().size();
         ++i) {
      const std::string text = cell(header_.others[i]);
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

  const Header& header_;
  const Answers& answers_;
  bool codes_missing_ = answers_.has("missing");
  CsvReader reader_;
  DecimalMarks marks_;
  Sheet sheet_;
  std::array<std::string, kNeeded.size()> needed_;  // the present row's cells
  std::vector<std::string> study_above_;
  std::map<std::string, std::size_t> by_name_;
  int break_row_ = 0;
};

}  // namespace

Sheet read_sheet(std::string_view text, const Header& header, const Answers& answers) {
  return SheetReader(header, answers).read_all(text);
}

}  // namespace lslab
