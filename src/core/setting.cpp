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

// A parameter's setting, with the texts that it points into.
struct DeclaredParameter {
  std::string key;
  std::string candidates;
  Setting setting{.initial = 1.0,
                  .range = Range{.min = -1e6, .max = 1e6},
                  .slider = Slider{.min = 0, .max = 2},
                  .help = N_("A number of your own, for your formula.")};
};

// On both sides of its value, as many as our own settings have.
std::string candidates_around(double x) {
  if (x == 0) return "0,0.003,0.01,0.03,0.1,0.3,1";
  const double middle = std::copysign(std::clamp(std::abs(x), 1e-9, 1e5), x);
  std::string text;
  for (const double factor : {0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0})
    text += fmt::format("{}{:.3g}", text.empty() ? "" : ",", factor * middle);
  return text;
}

// On one line, as it was typed.
std::string own_text(const Setting& setting, std::string_view key, std::string_view raw) {
  std::string text(trimmed(raw));
  std::ranges::replace_if(text, [](char c) { return trimmed({&c, 1}).empty(); }, ' ');
  if (std::cmp_greater(characters(text), setting.longest_text) || !is_plain_text(text))
    throw bad_value(key, raw, setting.allowed());
  return text;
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

bool Setting::is_parameter() const { return key.starts_with(Values::kParameter); }

Value Setting::default_value() const {
  if (const double* number = std::get_if<double>(&initial)) return *number;
  return std::string(std::get<std::string_view>(initial));
}

std::string Setting::allowed() const {
  if (notation != nullptr) return std::string(tr(notation->allowed));
  if (vocabulary != nullptr) return tr("a formula of {} characters at most", longest_text);
  if (is_text()) return tr("one line of text in UTF-8, of {} characters at most", longest_text);
  std::vector<std::string> options(words.begin(), words.end());
  if (range) options.push_back(describe(*range));
  return either_of(options);
}

Value Setting::parse(std::string_view key_as_typed, std::string_view text) const {
  if (is_text()) return own_text(*this, key_as_typed, text);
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

bool Values::uses(const Setting& setting) const {
  if (!has(setting)) return false;
  const auto applies = settings_[index_of(setting)]->applies;
  return applies == nullptr || applies(*this);
}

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

bool Values::operator==(const Values& other) const {
  return values_ == other.values_ &&
         std::ranges::equal(settings_, other.settings_, {}, &Setting::key, &Setting::key);
}

bool Values::is_parameter_name(std::string_view name) {
  constexpr std::size_t kLongest = 16;
  return !name.empty() && name.size() <= kLongest && name[0] >= 'a' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

bool Values::has_formula() const {
  return std::ranges::any_of(settings_, [](const Setting* s) { return s->vocabulary != nullptr; });
}

std::span<const Setting* const> Values::parameters() const {
  return std::span(settings_).last(parameters_.size());
}

void Values::set_parameter(std::string_view key_as_typed, std::string_view name,
                           std::string_view text) {
  if (!is_parameter_name(name)) {
    throw InputError(
        tr("{} cannot be declared: a name is a letter and up to 15 more letters, digits or _.",
           quoted_input(key_as_typed)));
  }
  const auto made = std::make_shared<DeclaredParameter>();
  Setting& setting = made->setting;
  const Value value = setting.parse(key_as_typed, text);
  setting.key = made->key = std::string(kParameter) + std::string(name);
  setting.label = setting.symbol = setting.key.substr(kParameter.size());
  setting.candidates = made->candidates = candidates_around(std::get<double>(value));

  if (has(setting)) drop_parameter(setting);
  if (parameters_.size() == kMostParameters)
    throw InputError(
        tr("{} cannot be declared: the limit is {} parameters.", key_as_typed, kMostParameters));
  const auto later =
      std::ranges::count_if(parameters(), [&](const Setting* s) { return s->key > setting.key; });
  settings_.insert(settings_.end() - later, &setting);
  values_.insert(values_.end() - later, value);
  parameters_.emplace(parameters_.end() - later, made, &setting);
}

void Values::drop_parameter(const Setting& parameter) {
  const auto from_end = static_cast<std::ptrdiff_t>(settings_.size() - index_of(parameter));
  settings_.erase(settings_.end() - from_end);
  values_.erase(values_.end() - from_end);
  parameters_.erase(parameters_.end() - from_end);
}

}  // namespace lslab
