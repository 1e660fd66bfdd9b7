#include "reading/decimal_marks.h"

#include <algorithm>

#include "core/text.h"

namespace lslab {
namespace {

bool may_group_thousands(std::string_view number, std::size_t mark) {
  const std::size_t first = number.find_first_not_of("+-");
  return number.size() == mark + 4 && mark > first && mark <= first + 3 && number[first] != '0' &&
         number.find_first_of("eE") == std::string_view::npos;
}

}  // namespace

std::optional<double> DecimalMarks::read(const Cell& cell) {
  std::string text = cell.text;
  const std::size_t mark = text.find_first_of(".,");
  if (mark == std::string::npos) return to_number(text);

  const bool comma = text[mark] == ',';
  Use& use = uses_.at(comma ? 1 : 0);
  if (may_group_thousands(text, mark)) {
    const bool usual =
        comma ? separator_ == ';' && !cell.is_count : separator_ == ',' || !cell.is_count;
    if (!use.unclear) use.unclear = cell;
    if (!use.unlikely && !usual) use.unlikely = cell;
  } else {
    use.plainly_decimal = true;
  }
  text[mark] = '.';
  return to_number(text);
}

std::optional<DecimalMarks::Cell> DecimalMarks::ambiguous() const {
  for (std::size_t mark = 0; mark < uses_.size(); ++mark) {
    const Use& use = uses_.at(mark);
    if (use.unclear && uses_.at(1 - mark).plainly_decimal) return use.unclear;
    if (use.unlikely && !use.plainly_decimal) return use.unlikely;
  }
  return std::nullopt;
}

}  // namespace lslab
