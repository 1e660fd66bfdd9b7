#include "labs/causal/engine/not_ratings.h"

#include "core/text.h"
#include "labs/causal/engine/causal_lab.h"
#include "labs/causal/engine/table_block.h"

namespace lslab {
namespace {

// Each starts with LS, a capital and its version, as "LSB1" does.
bool holds_class_code(std::string_view text) {
  for (std::size_t at = 0; (at = text.find("LS", at)) != std::string_view::npos; ++at) {
    const std::string_view start = text.substr(at, 4);
    if (start.size() == 4 && start[2] >= 'A' && start[2] <= 'Z' && start[3] == '1') return true;
  }
  return false;
}

}  // namespace

void refuse_other_kinds(std::string_view text) {
  text = trimmed(text);
  if (text.empty()) throw InputError(N_("There is no text to read."));
  if (text.starts_with('<') && text.ends_with('>'))
    throw InputError(N_("This is an SVG picture or a web page, not a table of ratings."));
  if (text.find_first_of("{[") == 0 && text.find_last_of("}]") == text.size() - 1)
    throw InputError(
        N_("This is JSON, not a table of ratings. An experiment's file must be named .json."));
  if (holds_class_code(text))
    throw InputError(
        N_("This text holds class codes, not a table of ratings. Paste it into Class results."));
  if (const auto block = read_table_block(text)) {
    throw InputError(tr("This is one table with no ratings. See it with lab=causal&table={}.",
                        to_text(block->table)));
  }
}

}  // namespace lslab
