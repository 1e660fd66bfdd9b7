// What must hold of any bytes that reach one of our parsers: they are refused with an InputError,
// or what was read can be used, written and read again. Anything else throws.
#pragma once

#include <string_view>

namespace lslab {

// `parser` is link, file, ratings, choices or codes. Returns whether the bytes were accepted.
bool feed(std::string_view parser, std::string_view bytes);

}  // namespace lslab
