// Finds a file's header, and what each of its columns is for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/csv.h"
#include "reading/data_files.h"

namespace lslab {

// Two columns that no file has: the name of the row's file, where there are several, and the ending
// of the columns that a row repeats.
constexpr std::string_view kFileColumn = "file";
constexpr std::string_view kRepeatColumn = "*";

struct HeaderColumn {
  std::string name;  // one with none has its number
  // Its cell in a row. A row for each person may repeat it, as choice1, choice2 and so on.
  std::vector<std::size_t> places;
};

struct Header {
  // What it can make of the row that `reader` stands on.
  Header(const CsvReader& reader, const DataLayout& layout, const DataFiles& data);

  // Throws a Question or an InputError unless each use is settled.
  void check(const DataLayout& layout, const Answers& answers) const;
  [[nodiscard]] const std::string& name(std::size_t column) const { return columns[column].name; }
  // In any letter case.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  // For a reader that knows better, once it has seen more.
  void give(std::size_t use, std::size_t column);
  void drop(std::size_t use);

  CsvReader reader;
  std::vector<HeaderColumn> columns;
  std::vector<std::string> repeats;            // their endings; none if a row is one record
  std::vector<std::vector<std::size_t>> uses;  // for each of the layout's, its columns
  std::vector<std::size_t> others;
};

// The header of `text`, or the row that comes nearest to being one. Throws an InputError.
Header find_header(std::string_view text, const DataLayout& layout, const DataFiles& data);

// Which of them the files have. Throws a Question if there is a header that does not tell, and an
// InputError if there is none.
const DataLayout& layout_of(const DataFiles& data, std::span<const DataLayout* const> layouts);

// Whether the row names all the needed columns.
bool is_header(std::span<const std::string> cells, const DataLayout& layout);

// "Mean rating (0-100)" is "meanrating".
std::string bare_name(std::string_view name);

}  // namespace lslab
