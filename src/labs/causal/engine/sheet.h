// A file's rows as numbers, before it is settled which of them are data.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "labs/causal/engine/models.h"
#include "labs/causal/engine/ratings_layout.h"
#include "reading/data_rows.h"

namespace lslab {

struct Row {
  int number = 0;  // as FileReading has it
  int study = 0;
  int rater = -1;
  std::array<double, kRating + 1> values{};  // a missing rating is NaN
  std::optional<LeftOut> left_out;
  bool per_cent = false;
  bool odd_label = false;  // it has words in a column that had only numbers so far
  int blank_study = -1;    // the first of the study's columns that it leaves empty

  [[nodiscard]] bool has_rating() const { return !std::isnan(values[kRating]); }
  [[nodiscard]] Table table() const { return {values[0], values[1], values[2], values[3]}; }
};

// The filled cells of a column that is not needed.
struct OtherColumn {
  struct Cell {
    std::uint32_t row;  // among the sheet's
    std::uint32_t hash;
  };
  std::vector<Cell> cells;
  std::vector<std::string> examples;  // its first two values
  bool has_words = false;
};

struct Sheet {
  std::vector<Row> rows;
  std::vector<std::string> studies;  // their names
  std::vector<OtherColumn> others;   // as in the header
  std::vector<std::string> raters;
};

// Throws a Question or an InputError.
Sheet read_sheet(DataRows& rows);

}  // namespace lslab
