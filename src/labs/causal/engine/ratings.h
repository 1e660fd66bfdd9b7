// People's ratings of 2x2 tables, from a CSV file or pasted from a spreadsheet.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/language.h"
#include "labs/causal/engine/models.h"
#include "labs/causal/engine/reading.h"

namespace lslab {

constexpr std::string_view kAllRows = N_("All rows");  // the study of a file that names none

struct Study {
  std::string name;  // the user's own text
  std::vector<Table> tables;
  std::vector<double> ratings;  // each table's mean
  std::size_t repeats = 0;      // rows that rated a table again

  [[nodiscard]] std::size_t rows() const { return tables.size() + repeats; }
  // For the screen. `name` stays English in files.
  [[nodiscard]] std::string_view title() const { return name == kAllRows ? tr(name) : name; }

  bool operator==(const Study&) const = default;
};

struct Ratings {
  std::vector<Study> studies;  // in the order of their first rows
  FileReading reading;
};

// Throws an InputError that names the row and the column. If it is a Question, one of its choices
// may be added to `answers`.
Ratings read_ratings(std::string_view bytes, std::span<const std::string> answers = {});

// data/causal-ratings.csv, and its credit.
std::vector<Study> published_ratings();
constexpr std::string_view kRatingsCredit = N_(
    "Mean ratings from Lober & Shanks (2000), Buehner, Cheng & Clifford (2003) and White (2003), "
    "as tabulated by Meder, Osman, Stephan & Waldmann (2026) after Perales & Shanks (2007).");

}  // namespace lslab
