#include "experiment/pairs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/language.h"
#include "core/setting.h"
#include "core/text.h"

namespace lslab {

namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char* const digits = text.data() + i + 1;
    unsigned char byte = 0;
    const bool escaped = text[i] == '%' && i + 2 < text.size() &&
                         std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += escaped ? static_cast<char>(byte) : text[i];
    i += escaped ? 2 : 0;
  }
  return decoded;
}

std::string_view fragment_of(std::string_view text) {
  // Bare pairs may have a # in a value.
  const std::string_view first_key = text.substr(0, text.find('='));
  const bool bare_pairs =
      first_key.size() < text.size() && first_key.find_first_of("#?/<") == std::string_view::npos;
  if (const auto hash = text.find('#'); hash != std::string_view::npos && !bare_pairs) {
    // A sentence or a Markdown link round it may have lent it an ending.
    text.remove_prefix(hash + 1);
    std::size_t end = text.find_last_not_of(".,;:!?)]> \n") + 1;
    // But a formula keeps the brackets that it has opened.
    const std::string_view kept = text.substr(0, end);
    for (auto open = std::ranges::count(kept, '(') - std::ranges::count(kept, ')');
         open > 0 && text.substr(end).starts_with(')'); --open)
      ++end;
    return text.substr(0, end);
  }
  const bool bare_address = text.find("://") < text.find('=') && text.find('=') > text.size();
  return bare_address ? "" : text;
}

}  // namespace

std::string percent_encoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char c : text) {
    const bool safe = c < 128 && std::isalnum(c) != 0;
    encoded += safe ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return encoded;
}

Pairs parse_pairs(std::string_view text) {
  if (text.size() > kLongestLink) {
    throw InputError(tr("The link is {} long, and the limit is {} kB.",
                        counted(std::ssize(text), "byte"), kLongestLink / 1000));
  }
  Pairs pairs;
  for (text = fragment_of(text); !text.empty();) {
    std::string_view part = text.substr(0, text.find('&'));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    if (part.starts_with("amp;")) part.remove_prefix(4);  // copied out of HTML
    if (trimmed(part).empty()) continue;
    if (part == "embed") part = "embed=1";
    const auto equals = part.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(
          tr("{} has no value: write key=value, and join pairs with &. In a title, write & as %26.",
             quoted_input(percent_decoded(part))));
    }
    pairs.push_back(
        {percent_decoded(part.substr(0, equals)), percent_decoded(part.substr(equals + 1))});
  }
  return pairs;
}

Pair tidied(const Pair& pair) {
  return {lowercased(trimmed(pair.key)), std::string(trimmed(pair.value))};
}

}  // namespace lslab
