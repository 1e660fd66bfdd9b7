// What a cell says, however it was typed.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lslab {

// Trimmed, and with ASCII for the look-alikes that copied or Japanese text brings.
std::string in_plain_characters(std::string_view text);

// Whether `word` is one of `list`, whose words stand between spaces: " one two ".
bool is_among(std::string_view word, std::string_view list);

// Of plain text: empty, NA or the like.
bool is_missing(std::string_view text);
// Of plain text, with either decimal mark and perhaps a per cent sign.
bool is_numeric(std::string_view text);
int numeric_cells(std::span<const std::string> cells);

}  // namespace lslab
