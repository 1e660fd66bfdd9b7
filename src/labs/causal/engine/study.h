// Ratings that are on one scale, and so are fitted together.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/language.h"
#include "labs/causal/engine/models.h"

namespace lslab {

constexpr std::string_view kAllRows = N_("All rows");  // the study of a file that names none

struct RatedTables {
  std::string name;  // the user's own text
  std::vector<Table> tables;
  std::vector<double> ratings;  // each table's mean
  std::size_t repeats = 0;      // rows that rated a table again
  Direction direction = Direction::kGenerative;

  bool operator==(const RatedTables&) const = default;
};

struct Study : RatedTables {
  std::vector<RatedTables> people;  // each one's own ratings, if the file tells people apart

  [[nodiscard]] std::size_t rows() const { return tables.size() + repeats; }
  // For the screen. `name` stays English in files.
  [[nodiscard]] std::string_view title() const { return name == kAllRows ? tr(name) : name; }

  bool operator==(const Study&) const = default;
};

}  // namespace lslab
