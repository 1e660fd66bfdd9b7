#pragma once

#include <string_view>

namespace lslab {

// Throws an InputError that says what the text is, if it is one of the other things that get
// dropped on the lab.
void refuse_other_kinds(std::string_view text);

}  // namespace lslab
