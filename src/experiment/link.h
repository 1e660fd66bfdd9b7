// An experiment as the text after the # of an address.
#pragma once

#include <string>
#include <string_view>

#include "experiment/resolve.h"

namespace lslab {

constexpr std::size_t kLongestLink = 64'000;

// Takes a whole address, its fragment, or bare pairs joined by &. Throws an InputError.
Pairs parse_pairs(std::string_view text);

inline Experiment parse_link(std::string_view text) { return resolve(parse_pairs(text)); }

// All but letters and digits, since chat apps and Markdown each give meaning to some marks.
std::string percent_encoded(std::string_view text);

// "#v=1&...", with only what differs from the defaults and the preset.
std::string to_link(const Experiment& experiment);

}  // namespace lslab
