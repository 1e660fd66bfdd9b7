#include "core/setting.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

std::string describe(const Range& range) {
  if (range.whole) {
    return tr("a whole number from {} to {}", range.min, range.max);
  }
  if (range.excludes_min) {
    return tr("a number above {} and at most {}", range.min, range.max);
  }
  return tr("a number from {} to {}", range.min, range.max);
}

}  // namespace

std::optional<double> Range::parse(std::string_view text) const {
  const auto x = to_number(text);
  const bool valid =
      x && *x <= max && (excludes_min ? *x > min : *x >= min) && (!whole || *x == std::floor(*x));
  return valid ? x : std::nullopt;
}

std::optional<std::vector<double>> Range::parse_list(std::string_view text) const {
  std::vector<double> numbers;
  for (const std::string_view part : split(text, ',')) {
    const auto number = parse(part);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

std::string caught_cause() {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return std::string(tr("Memory ran out. Close other programs, or lower tilings, bins or runs."));
  } catch (const std::exception& error) {
    return error.what();
  }
}

InputError bad_value(std::string_view key, std::string_view text, std::string_view allowed) {
  return InputError{tr("{} cannot be {}: it must be {}.", key, quoted_input(text), tr(allowed))};
}

std::string_view describe(Origin origin) {
  if (origin == Origin::kPaper) return N_("from the paper");
  return origin == Origin::kSutton ? N_("from Sutton") : N_("our assumption");
}

std::string to_text(const Value& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

Value Setting::default_value() const {
  if (const double* number = std::get_if<double>(&initial)) return *number;
  return std::string(std::get<std::string_view>(initial));
}

std::string Setting::allowed() const {
  if (notation != nullptr) return std::string(tr(notation->allowed));
  std::vector<std::string> options(words.begin(), words.end());
  if (range) options.push_back(describe(*range));
  return either_of(options);
}

Value Setting::parse(std::string_view key_as_typed, std::string_view text) const {
  std::string plain = lowercased(trimmed(text));
  if (std::ranges::count(words, plain) > 0) return plain;
  if (const auto spelt = notation != nullptr ? notation->spell(plain) : std::nullopt) return *spelt;
  if (const auto number = range ? range->parse(plain) : std::nullopt) return *number;
  if (!range || plain.find(',') == std::string::npos)
    throw bad_value(key_as_typed, text, allowed());
  throw ListForNumber(bad_value(key_as_typed, text, tr("{}, written without a comma", allowed())));
}

const Setting* find_setting(const Settings& settings, std::string_view key) {
  const auto found = std::ranges::find(settings, key, &Setting::key);
  return found == settings.end() ? nullptr : *found;
}

Values::Values(Settings settings) : settings_(std::move(settings)) {
  for (const Setting* setting : settings_) values_.push_back(setting->default_value());
}

std::size_t Values::index_of(const Setting& setting) const {
  return std::ranges::find(settings_, setting.key, &Setting::key) - settings_.begin();
}

bool Values::has(const Setting& setting) const { return index_of(setting) < settings_.size(); }

const Value& Values::operator[](const Setting& setting) const {
  const std::size_t index = index_of(setting);
  if (index == values_.size())
    throw std::logic_error(
        fmt::format("{} is read, but is not in its owner's list of settings.", setting.key));
  return values_[index];
}

double Values::number(const Setting& setting) const { return std::get<double>((*this)[setting]); }

int Values::whole(const Setting& setting) const { return static_cast<int>(number(setting)); }

bool Values::is(const Setting& setting, std::string_view word) const {
  const auto* const held = std::get_if<std::string>(&(*this)[setting]);
  return held != nullptr && *held == word;
}

const std::string& Values::text(const Setting& setting) const {
  return std::get<std::string>((*this)[setting]);
}

int Values::choice(const Setting& setting) const {
  const auto is_held = [&](std::string_view word) { return is(setting, word); };
  return static_cast<int>(std::ranges::find_if(setting.words, is_held) - setting.words.begin());
}

void Values::set(const Setting& setting, Value value) {
  values_.at(index_of(setting)) = std::move(value);
}

}  // namespace lslab
