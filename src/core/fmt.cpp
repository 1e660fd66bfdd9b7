// fmt's functions, compiled once. As headers alone they add half to the build time of a file.
#include <fmt/format-inl.h>

// The templates that other files call when they format a list of numbers.
template char fmt::detail::decimal_point_impl<char>(locale_ref);
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl<char>(locale_ref);
template fmt::detail::dragonbox::decimal_fp<double> fmt::detail::dragonbox::to_decimal(
    double) noexcept;
