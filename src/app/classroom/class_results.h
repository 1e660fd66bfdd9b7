// A class's codes, set beside the agents and the models.
#pragma once

#include <vector>

#include "app/classroom/class_code.h"
#include "report/words/descriptions.h"

namespace lslab {

struct ClassTable {
  Description words;
  std::vector<double> bars;  // for each row below the header, from 0 to 1
  int marked = -1;           // the row of the class, or of the model that fits it best
};

// One for each number of arms that was played, and one for the ratings.
std::vector<ClassTable> class_tables(const FoundCodes& codes);

}  // namespace lslab
