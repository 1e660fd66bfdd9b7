// Ways in which sound trials may still mean two things. Each throws a Question unless it is
// settled.
#pragma once

#include "labs/bandit/choices/engine/trial_sheet.h"

namespace lslab::choices {

// A column with no use may tell people, blocks or contexts apart.
void check_other_columns(const TrialSheet& sheet, const DataRows& rows);
// A choice such as 0 or "timeout" may stand for no answer.
void check_rare_choices(const TrialSheet& sheet, const DataRows& rows);
// A row of totals passes for a trial, and one wild reward would squeeze all the others together.
void check_odd_rows(const TrialSheet& sheet, const DataRows& rows);

}  // namespace lslab::choices
