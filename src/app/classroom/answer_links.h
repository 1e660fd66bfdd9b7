// Finds students' links in a chat log, or in cells of a spreadsheet.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lslab {

constexpr std::size_t kMostAnswers = 1000;

// Each once, from its # on. Throws an InputError past the limits.
std::vector<std::string> find_links(std::string_view text);

}  // namespace lslab
