#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lslab {

std::string_view trimmed(std::string_view text);
std::string lowercased(std::string_view text);

// A user's text, fit for a one-line message: in quotes, escaped, and cut short if it is long.
std::string quoted_input(std::string_view text);

// "a, b or c"
std::string either_of(const std::vector<std::string>& words);

// "100,000"
std::string with_commas(std::int64_t number);

// "1 run", "1,000 runs"
std::string counted(std::int64_t number, std::string_view noun);

// "8 s", "3 min", "2 h": rounded, as suits an estimate.
std::string rough_duration(double seconds);

}  // namespace lslab
