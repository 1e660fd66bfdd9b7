// One 2x2 table as a spreadsheet copies it, with or without its labels and totals.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "labs/causal/engine/models.h"

namespace lslab {

struct TableBlock {
  Table table;
  // The user's labels for cell a, where there are any.
  std::string cause;
  std::string effect;
};

// The rows are the cause and "present" comes first, unless the labels say otherwise. None if the
// text is something else. Throws an InputError at a bad count.
std::optional<TableBlock> read_table_block(std::string_view text);

}  // namespace lslab
