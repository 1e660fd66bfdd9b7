// Goes through the rows of one or more files, and passes over all that is plainly not data.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "reading/decimal_marks.h"
#include "reading/file_reading.h"
#include "reading/header.h"

namespace lslab {

class DataRows {
 public:
  // Throws a Question or an InputError unless the first file's header is settled.
  DataRows(const DataFiles& data, const DataLayout& layout);

  // Calls `take` at each row that has anything in it, and once for each repeat in a row. Gathers a
  // few InputErrors before it throws, which saves going back and forth.
  void for_each(const std::function<void()>& take);

  // The present row. Columns are those of `header`, whatever their order in a later file.
  [[nodiscard]] int row() const { return rows_before_ + reader_.row(); }
  [[nodiscard]] const std::string& cell(std::size_t column) const { return cells_[column]; }
  // Of a use's first column, or else of the first that is no number. Empty if it has none.
  [[nodiscard]] const std::string& text(std::size_t use) const;
  // The cells of a use's columns, as one name.
  [[nodiscard]] std::string joined(std::size_t use) const;
  // The sum of a use's columns. Throws an InputError.
  double number(std::size_t use, bool is_count);
  double number_in(std::size_t column, std::string_view text, bool is_count);
  // If it is commented out, or the user has asked to skip it.
  [[nodiscard]] std::optional<LeftOut> unwanted() const;
  // Whether it is the header again, and so has been left out. Throws an InputError at another one.
  bool passes_header();
  void check_width() const;

  [[nodiscard]] bool has(std::size_t use) const { return !header.uses[use].empty(); }
  [[nodiscard]] const std::string& name_of(std::size_t use) const {
    return header.name(header.uses[use].front());
  }
  // Whether the user has answered so of the row, as by keep=8.
  [[nodiscard]] bool is_answered(std::string_view key, int row) const;
  [[nodiscard]] std::string row_name(int row) const { return reading_.row_name(row); }
  [[nodiscard]] InputError bad_cell(int row, std::string_view column, std::string_view why) const;
  [[nodiscard]] Question::Choice choice_to_skip(int row) const;

  void leave_out(int row, LeftOut reason);
  // Once all are read.
  FileReading reading(int rows_used);

  const DataFiles& data;
  const Answers& answers;
  Header header;  // a reader may still give its columns other uses

 private:
  [[nodiscard]] Header header_of(const DataFiles::File& file) const;
  void open(const DataFiles::File& file);
  void load_cells(const DataFiles::File& file, std::size_t repeat);
  void take_row(const DataFiles::File& file, const std::function<void()>& take);
  void take_rows(const DataFiles::File& file, const std::function<void()>& take);
  void check_answered_rows() const;

  const DataLayout& layout_;
  FileReading reading_;
  Header present_;  // the present file's
  CsvReader reader_;
  std::vector<const HeaderColumn*> sources_;  // for each column, the present file's
  std::vector<std::string> cells_;
  DecimalMarks marks_;
  int rows_before_ = 0;
  bool has_row_answers_;
  std::set<std::string> answered_rows_;  // those that have been met
};

}  // namespace lslab
