// People's ratings of 2x2 tables, from a CSV file or pasted from a spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/language.h"
#include "labs/causal/engine/models.h"

namespace lslab {

constexpr std::string_view kAllRows = N_("All rows");  // the study of a file that names none

struct Study {
  std::string name;  // the user's own text
  std::vector<Table> tables;
  std::vector<double> ratings;

  // For the screen. `name` stays English in files.
  [[nodiscard]] std::string_view title() const { return name == kAllRows ? tr(name) : name; }

  bool operator==(const Study&) const = default;
};

// In the order of their first rows. Throws an InputError that names the row and the column.
std::vector<Study> read_ratings(std::string_view bytes);

// data/causal-ratings.csv, and its credit.
std::vector<Study> published_ratings();
constexpr std::string_view kRatingsCredit = N_(
    "Mean ratings from Lober & Shanks (2000), Buehner, Cheng & Clifford (2003) and White (2003), "
    "as tabulated by Meder, Osman, Stephan & Waldmann (2026) after Perales & Shanks (2007).");

}  // namespace lslab
