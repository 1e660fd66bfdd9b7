// Which arm each of a file's choices is.
#pragma once

#include <string>
#include <vector>

#include "labs/bandit/choices/engine/trial_sheet.h"

namespace lslab::choices {

struct ArmLabels {
  int arms = 0;
  std::vector<int> of_choice;      // by the sheet's numbers
  std::vector<std::string> names;  // none if contexts have arms of their own
};

// The arms are those of the columns of odds or means, if these suit the choices; if not, such
// columns lose their use. Throws a Question or an InputError.
ArmLabels arms_of(const TrialSheet& sheet, DataRows& rows);

}  // namespace lslab::choices
