// Finds a file's header, and what each of its columns is for.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/csv.h"
#include "labs/causal/engine/answers.h"

namespace lslab {

// What every row needs.
constexpr std::array<std::string_view, 5> kNeeded{"a", "b", "c", "d", "rating"};
constexpr std::size_t kRating = 4;
constexpr std::string_view kWhatIsNeeded =
    N_("It needs a, b, c, d and rating, and may have study.");

struct Header {
  CsvReader reader;                // stands on the header's row
  std::vector<std::string> names;  // a column with none has its number
  std::array<std::size_t, kNeeded.size()> needed{};
  std::vector<std::size_t> studies;  // together they name a row's study
  std::vector<std::size_t> others;
};

// Throws a Question or an InputError.
Header find_header(std::string_view text, const Answers& answers);

// Whether the row names all the needed columns.
bool is_header(std::span<const std::string> cells);
// Whether a column of this name tells people apart, over whom the means are taken.
bool names_people(std::string_view name);

InputError bad_cell(int row, std::string_view column, std::string_view why);

}  // namespace lslab
