#include "core/setting.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.h"

namespace lslab {
namespace {

std::string describe(const Range& range) {
  if (range.whole) {
    return fmt::format("a whole number from {} to {}", range.min, range.max);
  }
  if (range.excludes_min) {
    return fmt::format("a number above {} and at most {}", range.min, range.max);
  }
  return fmt::format("a number from {} to {}", range.min, range.max);
}

std::optional<double> number_in(const Range& range, std::string_view text) {
  constexpr auto kFormat =
      fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus;
  const char* const end = std::to_address(text.end());
  double x = 0;
  const auto [stop, error] = fast_float::from_chars(std::to_address(text.begin()), end, x, kFormat);
  const bool valid = error == std::errc() && stop == end && x <= range.max &&
                     (range.excludes_min ? x > range.min : x >= range.min) &&
                     (!range.whole || x == std::floor(x));
  // Adding zero turns -0 into 0, so that equal values are written alike.
  return valid ? std::optional(x + 0.0) : std::nullopt;
}

}  // namespace

InputError bad_value(std::string_view key, std::string_view text, std::string_view allowed) {
  return InputError{
      fmt::format("{} cannot be {}: it must be {}.", key, quoted_input(text), allowed)};
}

std::string_view describe(Origin origin) {
  if (origin == Origin::kPaper) return "from the paper";
  return origin == Origin::kSutton ? "from Sutton" : "our assumption";
}

std::string to_text(const Value& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string Setting::allowed() const {
  std::vector<std::string> options(words.begin(), words.end());
  if (range) options.push_back(describe(*range));
  return either_of(options);
}

Value Setting::parse(std::string_view key_as_typed, std::string_view text) const {
  const std::string plain = lowercased(trimmed(text));
  if (const auto word = std::ranges::find(words, plain); word != words.end()) return *word;
  if (const auto number = range ? number_in(*range, plain) : std::nullopt) return *number;
  const bool has_comma = range && plain.find(',') != std::string::npos;
  throw bad_value(key_as_typed, text, allowed() + (has_comma ? ", written without a comma" : ""));
}

const Setting* find_setting(const Settings& settings, std::string_view key) {
  const auto found = std::ranges::find(settings, key, &Setting::key);
  return found == settings.end() ? nullptr : *found;
}

Values::Values(Settings settings) : settings_(std::move(settings)) {
  for (const Setting* setting : settings_) values_.push_back(setting->initial);
}

std::size_t Values::index_of(const Setting& setting) const {
  return std::ranges::find(settings_, &setting) - settings_.begin();
}

bool Values::has(const Setting& setting) const { return index_of(setting) < settings_.size(); }

const Value& Values::operator[](const Setting& setting) const {
  return values_.at(index_of(setting));
}

double Values::number(const Setting& setting) const { return std::get<double>((*this)[setting]); }

int Values::whole(const Setting& setting) const { return static_cast<int>(number(setting)); }

bool Values::is(const Setting& setting, std::string_view word) const {
  return (*this)[setting] == Value(word);
}

void Values::set(const Setting& setting, Value value) { values_.at(index_of(setting)) = value; }

}  // namespace lslab
