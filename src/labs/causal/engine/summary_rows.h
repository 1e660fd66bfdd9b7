// A row of totals or means would pass for one more table, and pull every fit its way. It is known
// by its numbers, since its label may be in any language, or absent.
#pragma once

#include <span>

#include "labs/causal/engine/sheet.h"

namespace lslab {

// Throws a Question where a row could be either.
void leave_out_summaries(std::span<Row> rows, const DataRows& file);

}  // namespace lslab
