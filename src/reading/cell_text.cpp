#include "reading/cell_text.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace lslab {

std::string in_plain_characters(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kLookAlikes{
      {{"\u00a0", " "},
       {"\u202f", " "},
       {"\u3000", " "},
       {"\u200b", ""},
       {"\ufeff", ""},
       {"\u2212", "-"},
       {"\u2013", "-"}}};
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte > ' ' && byte < 0x80; }))
    return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const std::string_view three = text.substr(0, 3);
    std::size_t length = 1;
    if (byte < 0x80) {
      plain += byte < ' ' ? ' ' : text[0];
    } else if (three.size() == 3 && three >= "\uff01" && three <= "\uff5e") {
      // The full-width forms are in the order of ASCII.
      plain += static_cast<char>(' ' + ((three[1] & 1) << 6 | (three[2] & 0x3f)));
      length = 3;
    } else {
      std::pair swap{text.substr(0, 1), text.substr(0, 1)};
      for (const auto& look_alike : kLookAlikes) {
        if (text.starts_with(look_alike.first)) swap = look_alike;
      }
      plain += swap.second;
      length = swap.first.size();
    }
    text.remove_prefix(length);
  }
  return std::string(trimmed(plain));
}

bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at + 1)) < list.size();) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

bool is_missing(std::string_view text) {
  return text.empty() || is_among(lowercased(text),
                                  " na n/a n.a. nan #n/a #div/0! <na> null none - -- — . ? 欠損 ");
}

bool is_numeric(std::string_view text) {
  std::string number(trimmed(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0))));
  std::ranges::replace(number, ',', '.');
  return to_number(number).has_value();
}

int numeric_cells(std::span<const std::string> cells) {
  int count = 0;
  for (const std::string& cell : cells) count += is_numeric(in_plain_characters(cell)) ? 1 : 0;
  return count;
}

}  // namespace lslab
