// People's ratings of 2x2 tables, from a CSV file or pasted from a spreadsheet.
#pragma once

#include <string_view>
#include <vector>

#include "core/language.h"
#include "labs/causal/engine/study.h"
#include "reading/data_files.h"
#include "reading/file_reading.h"

namespace lslab {

struct Ratings {
  std::vector<Study> studies;  // in the order of their first rows
  FileReading reading;
};

// Throws an InputError that names the row and the column. If it is a Question, one of its choices
// may be added to the answers.
Ratings read_ratings(const DataFiles& data);

// data/causal-ratings.csv, and its credit.
std::vector<Study> published_ratings();
constexpr std::string_view kRatingsCredit = N_(
    "Mean ratings from Lober & Shanks (2000), Buehner, Cheng & Clifford (2003) and White (2003), "
    "as tabulated by Meder, Osman, Stephan & Waldmann (2026) after Perales & Shanks (2007).");

}  // namespace lslab
