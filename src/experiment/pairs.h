// The text after the # of an address, as keys and values.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lslab {

constexpr std::size_t kLongestLink = 64'000;

struct Pair {
  std::string key;
  std::string value;
};
using Pairs = std::vector<Pair>;

// Takes a whole address, its fragment, or bare pairs joined by &. Throws an InputError.
Pairs parse_pairs(std::string_view text);

// With the key in lower case, and no space round either.
Pair tidied(const Pair& pair);

// All but letters and digits, since chat apps and Markdown each give meaning to some marks.
std::string percent_encoded(std::string_view text);

}  // namespace lslab
