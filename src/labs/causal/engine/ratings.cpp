#include "labs/causal/engine/ratings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "core/csv.h"
#include "core/file.h"
#include "core/text.h"
#include "labs/causal/engine/decimal_marks.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 6> kColumns{"a", "b", "c", "d", "rating", "study"};
constexpr std::size_t kRating = 4;
constexpr std::size_t kStudy = 5;  // the one that may be left out
constexpr std::size_t kAbsent = std::string_view::npos;

// A reader that stands on the header row.
struct Header {
  CsvReader reader;
  std::array<std::size_t, kColumns.size()> places{};
  std::vector<std::string> missing;

  explicit Header(const CsvReader& at) : reader(at) {
    for (std::size_t column = 0; column < kColumns.size(); ++column) {
      const auto found = std::ranges::find(at.cells(), kColumns.at(column), lowercased);
      places.at(column) = found == at.cells().end() ? kAbsent : found - at.cells().begin();
      if (found == at.cells().end() && column != kStudy) missing.emplace_back(kColumns.at(column));
    }
  }
};

std::string_view as_text(std::string_view bytes) {
  check_file_size(bytes);
  try {
    std::ignore = nlohmann::json(bytes).dump();
  } catch (const nlohmann::json::type_error&) {
    throw InputError(
        N_(R"(The file is not text in UTF-8. In a spreadsheet, save it as "CSV UTF-8".)"));
  }
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  return bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

// The first row that names every column, which also tells the separator.
Header find_header(std::string_view text) {
  constexpr int kMostTitleRows = 1000;
  std::optional<Header> nearest;
  std::optional<InputError> unclosed_quote;
  for (const char separator : {',', ';', '\t', '|', ' '}) {
    try {
      for (CsvReader reader(text, separator);
           reader.row() <= kMostTitleRows && reader.next_row();) {
        const Header header(reader);
        if (header.missing.empty()) return header;
        if (!nearest || header.missing.size() < nearest->missing.size()) nearest = header;
      }
    } catch (const InputError& error) {
      if (!unclosed_quote) unclosed_quote = error;  // perhaps only under the wrong separator
    }
  }
  constexpr std::string_view kWanted = N_("It needs a, b, c, d and rating, and may have study.");
  if (nearest && nearest->missing.size() < 3) {
    throw InputError(tr("The header in row {} has no column {}. {}", nearest->reader.row(),
                        either_of(nearest->missing), tr(kWanted)));
  }
  throw unclosed_quote.value_or(InputError(tr("There is no header row in the first {}. {}",
                                              counted(kMostTitleRows, "row"), tr(kWanted))));
}

// Copied text brings look-alikes of the space, the minus and the digits.
std::string in_plain_characters(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 17> kPlain{{{"\u00a0", " "},
                                                                                  {"\u3000", " "},
                                                                                  {"\u200b", ""},
                                                                                  {"\u2212", "-"},
                                                                                  {"\uff0d", "-"},
                                                                                  {"\uff0e", "."},
                                                                                  {"\uff0c", ","},
                                                                                  {"\uff10", "0"},
                                                                                  {"\uff11", "1"},
                                                                                  {"\uff12", "2"},
                                                                                  {"\uff13", "3"},
                                                                                  {"\uff14", "4"},
                                                                                  {"\uff15", "5"},
                                                                                  {"\uff16", "6"},
                                                                                  {"\uff17", "7"},
                                                                                  {"\uff18", "8"},
                                                                                  {"\uff19", "9"}}};
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const auto byte = static_cast<unsigned char>(rest[0]);
    std::pair<std::string_view, std::string_view> swap{rest.substr(0, 1),
                                                       byte < ' ' ? " " : rest.substr(0, 1)};
    for (std::size_t i = 0; byte >= 0x80 && i < kPlain.size(); ++i) {
      if (rest.starts_with(kPlain.at(i).first)) swap = kPlain.at(i);
    }
    plain += swap.second;
    rest.remove_prefix(swap.first.size());
  }
  return std::string(trimmed(plain));
}

InputError bad_cell(int row, std::string_view column, std::string_view why) {
  return InputError{tr("Row {}, column {}: {}.", row, column, tr(why))};
}

class RowReader {
 public:
  explicit RowReader(const Header& header)
      : header_(header), reader_(header.reader), marks_(reader_.separator()) {
    for (const std::string_view column : kColumns) {
      if (std::ranges::count(reader_.cells(), column, lowercased) < 2) continue;
      throw bad_cell(reader_.row(), column, N_("two columns have this name"));
    }
  }

  std::vector<Study> read_all() {
    // A few faults at once save going back and forth.
    constexpr std::size_t kMostFaults = 3;
    std::vector<std::string> faults;
    while (faults.size() < kMostFaults && reader_.next_row()) {
      try {
        if (!holds_no_data()) read_row();
      } catch (const InputError& error) {
        if (!faults.empty() && faults.back() == error.what()) break;
        faults.emplace_back(error.what());
      }
    }
    if (!faults.empty()) throw InputError(fmt::format("{}", fmt::join(faults, " ")));
    if (studies_.empty()) {
      throw InputError(
          tr("There are no ratings below the header in row {}.", header_.reader.row()));
    }
    if (const auto cell = marks_.ambiguous()) {
      throw bad_cell(cell->row, cell->column,
                     tr("{} may be a decimal or may group thousands. Write it without a thousands "
                        "separator, or with two or four decimals",
                        quoted_input(cell->text)));
    }
    return std::move(studies_);
  }

 private:
  // An empty row, a comment or a code fence, or the header again.
  [[nodiscard]] bool holds_no_data() const {
    const auto& cells = reader_.cells();
    if (cells.empty()) return true;
    const auto is_number = [](const std::string& cell) { return to_number(cell).has_value(); };
    return (cells[0].find_first_of("#`") == 0 && std::ranges::none_of(cells, is_number)) ||
           std::ranges::equal(cells, header_.reader.cells(), {}, lowercased, lowercased);
  }

  [[nodiscard]] std::string cell(std::size_t column) const {
    const std::size_t place = header_.places.at(column);
    return place < reader_.cells().size() ? in_plain_characters(reader_.cells()[place]) : "";
  }

  double number(std::size_t column) {
    const DecimalMarks::Cell source{reader_.row(), kColumns.at(column), cell(column),
                                    column != kRating};
    const auto refuse = [&](std::string_view why) {
      return bad_cell(source.row, source.column,
                      fmt::format("{} {}", quoted_input(source.text), tr(why)));
    };
    if (source.text.empty()) throw bad_cell(source.row, source.column, N_("the cell is empty"));
    const auto x = marks_.read(source);
    if (!x) throw refuse(N_("is not a plain number"));
    if (source.is_count && *x < 0) throw refuse(N_("is negative, and a count cannot be"));
    if (std::abs(*x) > kLargestCount) throw refuse(N_("is past the limit of 1,000,000,000"));
    return *x;
  }

  // Names that differ only in letter case are one study.
  Study& study() {
    const std::string name = cell(kStudy);
    if (name.empty() && first_unnamed_row_ == 0) first_unnamed_row_ = reader_.row();
    const auto [entry, is_new] = by_name_.try_emplace(lowercased(name), studies_.size());
    if (is_new) studies_.push_back({.name = name.empty() ? std::string(kAllRows) : name});
    if (first_unnamed_row_ > 0 && studies_.size() > 1) {
      throw bad_cell(first_unnamed_row_, kColumns[kStudy],
                     N_("the cell is empty, and other rows name a study"));
    }
    return studies_[entry->second];
  }

  // A row of totals would pass for one more table, and pull every fit its way.
  void refuse_summary() {
    constexpr std::array<std::string_view, 7> kWords{"total", "totals", "subtotal", "grand total",
                                                     "sum",   "mean",   "average"};
    const auto& cells = reader_.cells();
    if (first_row_.empty()) first_row_ = cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool as_in_first_row = i < first_row_.size() && cells[i] == first_row_[i];
      if (as_in_first_row || std::ranges::count(kWords, lowercased(cells[i])) == 0) continue;
      throw bad_cell(
          reader_.row(), std::to_string(i + 1),
          tr("{} marks a summary of other rows. Delete the row, or call it something else",
             quoted_input(cells[i])));
    }
  }

  void read_row() {
    refuse_summary();
    const std::size_t columns = header_.reader.cells().size();
    if (reader_.cells().size() > columns) {
      throw bad_cell(reader_.row(), std::to_string(reader_.cells().size()),
                     tr("the header has only {}. A cell that holds the separator, as a "
                        "decimal comma may, needs quotation marks",
                        counted(static_cast<std::int64_t>(columns), "column")));
    }
    const Table table{number(0), number(1), number(2), number(3)};
    const double rating = number(kRating);
    Study& its_study = study();
    its_study.tables.push_back(table);
    its_study.ratings.push_back(rating);
  }

  Header header_;
  CsvReader reader_;
  DecimalMarks marks_;
  std::vector<Study> studies_;
  std::map<std::string, std::size_t> by_name_;
  std::vector<std::string> first_row_;
  int first_unnamed_row_ = 0;
};

}  // namespace

std::vector<Study> read_ratings(std::string_view bytes) {
  return RowReader(find_header(as_text(bytes))).read_all();
}

std::vector<Study> published_ratings() {
  return read_ratings(
#include "causal-ratings.inc"
#include "core/language.h"
  );
}

}  // namespace lslab
