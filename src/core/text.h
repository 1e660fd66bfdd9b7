#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lslab {

std::string_view trimmed(std::string_view text);
std::string lowercased(std::string_view text);
std::string capitalised(std::string_view text);

// Of UTF-8.
std::size_t characters(std::string_view text);
// Well-formed UTF-8 with no control characters, which XML and JSON can both hold.
bool is_plain_text(std::string_view text);

// The parts between separators, trimmed. There is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);

// None unless all of `text` is one finite number.
std::optional<double> to_number(std::string_view text);

// A user's text, fit for a one-line message: in quotes, escaped, and cut short if it is long.
std::string quoted_input(std::string_view text);

// "a, b or c"
std::string either_of(const std::vector<std::string>& words);

// "100,000"
std::string with_commas(std::int64_t number);

// With a true minus sign, and none on a zero. A missing value is "undefined".
std::string with_decimals(std::optional<double> x, int decimals);

// To three decimals at most, and in brackets if it is negative: "0.5", "(−1.25)".
std::string as_factor(double x);

// A count that need not be whole: "8", "2.67", "1,250".
std::string as_count(double x);

// "1 run", "1,000 runs"
std::string counted(std::int64_t number, std::string_view noun);

// "8 s", "3 min", "2 h": rounded, as suits an estimate.
std::string rough_duration(double seconds);

}  // namespace lslab
