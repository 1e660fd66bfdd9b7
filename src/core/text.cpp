#include "core/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <tuple>
#include "core/language.h"

namespace lslab {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string lowercased(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return result;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
  return result;
}

std::size_t characters(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80; });
}

bool is_plain_text(std::string_view text) {
  try {
    std::ignore = nlohmann::json(text).dump();  // which checks the UTF-8
  } catch (const nlohmann::json::type_error&) {
    return false;
  }
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; }) &&
         !has("\uFFFE") && !has("\uFFFF");
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::optional<double> to_number(std::string_view text) {
  constexpr auto kFormat =
      fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus;
  const char* const end = std::to_address(text.end());
  double x = 0;
  const auto [stop, error] = fast_float::from_chars(std::to_address(text.begin()), end, x, kFormat);
  if (error != std::errc() || stop != end || !std::isfinite(x)) return std::nullopt;
  return x + 0.0;  // turns -0 into 0, so that equal values are written alike
}

std::string quoted_input(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  return fmt::format("{:?}{}", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

std::string either_of(const std::vector<std::string>& words) {
  if (words.size() < 2) return fmt::format("{}", fmt::join(words, ""));
  return tr("{} or {}", fmt::to_string(fmt::join(words.begin(), words.end() - 1, ", ")),
            words.back());
}

std::string with_commas(std::int64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string with_decimals(std::optional<double> x, int decimals) {
  if (!x) return std::string(tr("undefined"));
  const std::string digits = fmt::format("{:.{}f}", std::abs(*x), decimals);
  return *x < 0 && digits.find_first_not_of("0.") != std::string::npos ? "−" + digits : digits;
}

std::string as_factor(double x) {
  const std::string digits = fmt::to_string(std::round(std::abs(x) * 1000) / 1000);
  return x < 0 ? "(−" + digits + ")" : digits;
}

std::string as_count(double x) {
  if (x > 0 && x < 0.1) return fmt::format("{:.2g}", x);
  const bool whole = x == std::floor(x) || x >= 1000;
  return whole ? with_commas(std::llround(x)) : with_decimals(x, x < 100 ? 2 : 1);
}

std::string counted(std::int64_t number, std::string_view noun) {
  if (number == 1) return tr("1 {}", tr(noun));
  return tr("{} {}s", with_commas(number), tr(noun));
}

std::string rough_duration(double seconds) {
  if (seconds < 100) return tr("{:.0f} s", std::ceil(seconds));
  if (seconds < 6000) return tr("{:.0f} min", seconds / 60);
  if (seconds < 200000) return tr("{:.0f} h", seconds / 3600);
  return counted(std::llround(seconds / 86400), "day");
}

}  // namespace lslab
