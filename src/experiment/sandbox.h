// What a user has dragged, edited or walked on the stage. It changes the run that is shown, and no
// result.
#pragma once

#include <string>
#include <vector>

#include "experiment/pairs.h"

namespace lslab {

struct Change {
  int step = 0;
  char what = 0;  // a letter that the lab gives a meaning
  int agent = 0;  // from 1 as in a1, or 0 for a change to the world of all
  int place = 0;  // such as an arm or a cell
  double value = 0;

  bool operator==(const Change&) const = default;
};

// In the order of their steps.
using Sandbox = std::vector<Change>;

// So that a link can always hold them.
constexpr std::size_t kMostChanges = 2000;

// As STEP:WHAT:AGENT:PLACE:VALUE, with commas between. Reading throws an InputError.
Sandbox read_sandbox(const Pair& pair);
std::string to_text(const Sandbox& sandbox);

// The others' changes follow them to their new numbers.
Sandbox without_agent(Sandbox sandbox, int agent);

}  // namespace lslab
