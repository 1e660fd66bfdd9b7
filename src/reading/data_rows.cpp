#include "reading/data_rows.h"

#include <algorithm>
#include <cmath>

#include "core/file.h"
#include "core/text.h"
#include "reading/cell_text.h"

namespace lslab {
namespace {

Header first_header(const DataLayout& layout, const DataFiles& data) {
  check_file_size(data.size, layout.largest);
  if (const auto* foreign = data.answers.foreign_to(layout))
    throw InputError(tr("{} is not an answer for this kind of file: {}.", quoted_answer(*foreign),
                        tr(layout.title)));
  return find_header(data.files.front().text, layout, data);
}

bool is_answer(const CsvReader& reader) {
  return reader.cells()[0].starts_with(reader.separator() == ' ' ? trimmed(kAnswerMark)
                                                                 : kAnswerMark);
}

std::vector<std::string> names_in(const Header& header, std::span<const std::size_t> columns) {
  std::vector<std::string> names;
  for (const std::size_t column : columns) names.push_back(header.name(column));
  return names;
}

std::vector<std::string> used_names(const Header& header) {
  std::vector<std::string> names;
  for (const auto& columns : header.uses) {
    for (const std::size_t column : columns) names.push_back(lowercased(header.name(column)));
  }
  return names;
}

}  // namespace

DataRows::DataRows(const DataFiles& data, const DataLayout& layout)
    : data(data),
      answers(data.answers),
      header(first_header(layout, data)),
      layout_(layout),
      reading_{.layout = &layout, .header_row = header.reader.row()},
      present_(header),
      reader_(header.reader),
      cells_(header.columns.size()),
      marks_(reader_.separator()),
      has_row_answers_(answers.has("keep") || answers.has("skip")) {
  header.check(layout, answers);
}

Header DataRows::header_of(const DataFiles::File& file) const {
  try {
    Header own = find_header(file.text, layout_, data);
    if (!std::ranges::is_permutation(used_names(own), used_names(present_)))
      throw InputError(
          tr("Its columns differ from those of {}.", quoted_input(data.files[0].name)));
    own.check(layout_, answers);
    return own;
  } catch (const InputError& error) {
    throw InputError(file.name + ": " + error.what());
  }
}

void DataRows::open(const DataFiles::File& file) {
  if (&file != data.files.data()) {
    rows_before_ += reader_.row();
    present_ = header_of(file);
    reader_ = present_.reader;
  }
  if (data.files.size() > 1) {
    if (std::ranges::count(reading_.files, file.name, &FileReading::File::name) > 0)
      throw InputError(tr("Two files are named {}.", quoted_input(file.name)));
    reading_.files.push_back({file.name, rows_before_});
  }
  sources_.clear();
  for (std::size_t column = 0; column < cells_.size(); ++column) {
    const bool in_place =
        column < present_.columns.size() && present_.name(column) == header.name(column);
    const auto own = in_place ? column : present_.find(header.name(column));
    sources_.push_back(own ? &present_.columns[*own] : nullptr);
  }
  for (CsvReader title(file.text, reader_.separator());
       title.next_row() && title.row() < reader_.row();) {
    if (!title.cells().empty() && !is_answer(title))
      leave_out(rows_before_ + title.row(), LeftOut::kText);
  }
}

void DataRows::load_cells(const DataFiles::File& file, std::size_t repeat) {
  for (std::size_t column = 0; column < cells_.size(); ++column) {
    const HeaderColumn* const source = sources_[column];
    std::string& cell = cells_[column];
    cell.clear();
    if (source == nullptr) continue;
    if (source->places.empty()) {
      cell = source->name == kFileColumn ? file.name : present_.repeats[repeat];
      continue;
    }
    const std::size_t place = source->places[source->places.size() > 1 ? repeat : 0];
    if (place < reader_.cells().size()) cell = in_plain_characters(reader_.cells()[place]);
  }
}

void DataRows::take_row(const DataFiles::File& file, const std::function<void()>& take) {
  if (has_row_answers_ && (is_answered("keep", row()) || is_answered("skip", row())))
    answered_rows_.insert(lowercased(row_name(row())));
  if (reader_.cells().empty() || is_answer(reader_)) return;
  for (std::size_t i = 0; i == 0 || i < present_.repeats.size(); ++i) {
    load_cells(file, i);
    take();
  }
}

void DataRows::take_rows(const DataFiles::File& file, const std::function<void()>& take) {
  constexpr int kMostFaults = 3;
  std::string faults;
  for (int count = 0; count < kMostFaults && reader_.next_row();) {
    try {
      take_row(file, take);
    } catch (const Question&) {
      if (faults.empty()) throw;
    } catch (const InputError& error) {
      if (faults.ends_with(error.what())) break;  // as when a limit is passed
      faults += (count++ > 0 ? " " : "") + std::string(error.what());
    }
  }
  if (!faults.empty()) throw InputError(faults);
}

void DataRows::for_each(const std::function<void()>& take) {
  for (const DataFiles::File& file : data.files) {
    open(file);
    take_rows(file, take);
  }
  check_answered_rows();
  if (const auto cell = marks_.ambiguous()) {
    throw bad_cell(cell->row, cell->column,
                   tr("{} may be a decimal or may group thousands. Write it without a thousands "
                      "separator, or with two or four decimals",
                      quoted_input(cell->text)));
  }
}

void DataRows::check_answered_rows() const {
  for (const auto& answer : answers.all()) {
    if (is_among(answer.key, " keep skip ") && answer.value != "#" &&
        (answer.key != "keep" || answer.value != "*") && !answered_rows_.contains(answer.value))
      throw InputError(tr("The answer {} names no row below the header.", quoted_answer(answer)));
  }
}

const std::string& DataRows::text(std::size_t use) const {
  static const std::string none;
  const auto& columns = header.uses[use];
  for (std::size_t i = 1; i < columns.size(); ++i) {
    if (!is_numeric(cells_[columns[i]])) return cells_[columns[i]];
  }
  return columns.empty() ? none : cells_[columns[0]];
}

std::string DataRows::joined(std::size_t use) const {
  std::string name;
  for (const std::size_t column : header.uses[use])
    name += (name.empty() || cells_[column].empty() ? "" : ", ") + cells_[column];
  return name;
}

double DataRows::number(std::size_t use, bool is_count) {
  double sum = 0;
  for (const std::size_t column : header.uses[use])
    sum += number_in(column, cells_[column], is_count);
  return sum;
}

double DataRows::number_in(std::size_t column, std::string_view text, bool is_count) {
  constexpr double kLargest = 1e9;
  const auto refuse = [&](std::string_view why) {
    return bad_cell(row(), header.name(column),
                    quoted_input(cells_[column]) + " " + std::string(tr(why)));
  };
  if (cells_[column].empty()) throw bad_cell(row(), header.name(column), N_("the cell is empty"));
  const auto x = marks_.read({row(), header.name(column), std::string(text), is_count});
  if (!x) throw refuse(N_("is not a plain number"));
  if (is_count && *x < 0) throw refuse(N_("is negative, and a count cannot be"));
  if (std::abs(*x) > kLargest) throw refuse(N_("is past the limit of 1,000,000,000"));
  return *x;
}

std::optional<LeftOut> DataRows::unwanted() const {
  if (is_answered("skip", row())) return LeftOut::kAsked;
  const std::string first = in_plain_characters(reader_.cells()[0]);
  // "#N/A" and "#REF!" are a spreadsheet's errors.
  const bool is_error =
      first.find(' ') == std::string::npos && (is_missing(first) || first.ends_with('!'));
  const bool is_comment = (first.find_first_of("#`") == 0 && !is_error) || first.starts_with("//");
  return is_comment && !is_answered("keep", row()) ? std::optional(LeftOut::kComment)
                                                   : std::nullopt;
}

bool DataRows::passes_header() {
  if (std::ranges::equal(reader_.cells(), present_.reader.cells(), [](auto& one, auto& other) {
        return lowercased(in_plain_characters(one)) == lowercased(in_plain_characters(other));
      })) {
    leave_out(row(), LeftOut::kHeader);
    return true;
  }
  if (is_header(reader_.cells(), layout_))
    throw InputError(tr("Row {} is a second header, with other columns.", row_name(row())));
  return false;
}

void DataRows::check_width() const {
  const auto columns = std::ssize(present_.reader.cells());
  if (std::ssize(reader_.cells()) <= columns) return;
  throw bad_cell(row(), std::to_string(reader_.cells().size()),
                 tr("the header has only {}. A cell that holds the separator, as a "
                    "decimal comma may, needs quotation marks",
                    counted(columns, "column")));
}

bool DataRows::is_answered(std::string_view key, int row) const {
  return has_row_answers_ && answers.has(key, row_name(row));
}

InputError DataRows::bad_cell(int row, std::string_view column, std::string_view why) const {
  return InputError{tr("Row {}, column {}: {}.", row_name(row), column, tr(why))};
}

Question::Choice DataRows::choice_to_skip(int row) const {
  return choice(N_("Leave the row out"), "skip", row_name(row));
}

void DataRows::leave_out(int row, LeftOut reason) {
  reading_.left_out.at(static_cast<std::size_t>(reason)).push_back(row);
}

FileReading DataRows::reading(int rows_used) {
  FileReading made = reading_;
  made.rows_used = rows_used;
  made.repeats = std::max(1, static_cast<int>(header.repeats.size()));
  for (const auto& columns : header.uses) made.columns.push_back(names_in(header, columns));
  made.ignored = names_in(header, header.others);
  for (auto& rows : made.left_out) {
    const std::set<int> in_order(rows.begin(), rows.end());
    rows.assign(in_order.begin(), in_order.end());
  }
  return made;
}

}  // namespace lslab
