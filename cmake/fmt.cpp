// fmt's functions, compiled once. As headers alone they add two seconds to every unit, and conda's
// package lacks the source file. So this unit takes the headers' definitions, and keeps each
// function that fmt exports whole, for the other units to link.
#define FMT_HEADER_ONLY
#ifdef __clang__
#define FMT_API __attribute__((noinline))
#else
#define FMT_API __attribute__((noipa))
#endif
#include <fmt/format.h>

namespace lslab {

// It calls all the others, so its address has them compiled.
std::string (*format_anything)(fmt::string_view, fmt::format_args) = fmt::vformat;

}  // namespace lslab
