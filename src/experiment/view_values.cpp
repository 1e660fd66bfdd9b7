#include "experiment/view_values.h"

#include <algorithm>

#include "core/language.h"
#include "core/setting.h"
#include "core/text.h"

namespace lslab {

int place_among(const std::vector<std::string>& words, std::string_view key,
                std::string_view text) {
  const auto found = std::ranges::find(words, lowercased(text));
  if (found == words.end()) throw bad_value(key, text, either_of(words));
  return static_cast<int>(found - words.begin());
}

bool read_flag(const Pair& pair) {
  return place_among({"0", "1", "false", "true"}, pair.key, pair.value) % 2 == 1;
}

int read_whole(const Pair& pair) {
  return static_cast<int>(
      std::get<double>(Setting{.range = Range{0, 2e9, true}}.parse(pair.key, pair.value)));
}

std::string read_axis(const Pair& pair) {
  std::string text = lowercased(pair.value);
  std::erase(text, ' ');
  if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.,:=+-") != std::string::npos)
    throw bad_value(pair.key, pair.value, N_("a key and its values, such as alpha=0.1,0.3"));
  return text;
}

std::string read_title(const Pair& pair) {
  return std::get<std::string>(Setting{.longest_text = 120}.parse(pair.key, pair.value));
}

std::string read_goal(const Pair& pair) {
  return std::get<std::string>(Setting{.longest_text = 300}.parse(pair.key, pair.value));
}

double read_number(const Pair& pair) {
  return std::get<double>(Setting{.range = Range{-1e9, 1e9}}.parse(pair.key, pair.value));
}

Interval read_zoom(const Pair& pair) {
  const auto ends = Range{0, 1e7}.parse_list(pair.value);
  if (!ends || ends->size() != 2 || ends->front() + 1 > ends->back())
    throw bad_value(pair.key, pair.value, N_("the first and the last to show, such as 1,50"));
  return {ends->front(), ends->back()};
}

std::string read_digest(const Pair& pair) {
  constexpr std::size_t kDigestDigits = 16;
  std::string digest = lowercased(pair.value);
  if (digest.size() != kDigestDigits ||
      digest.find_first_not_of("0123456789abcdef") != std::string::npos)
    throw bad_value(pair.key, pair.value,
                    N_("16 hexadecimal digits; the link may have been cut short"));
  return digest;
}

std::string read_name(const Pair& pair) {
  constexpr std::size_t kLongest = 80;
  std::string name = lowercased(pair.value);
  if (name.size() > kLongest ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") != std::string::npos)
    throw bad_value(pair.key, pair.value,
                    N_("a name of letters, digits, dots and hyphens, 80 at most"));
  return name;
}

}  // namespace lslab
