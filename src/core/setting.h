// A setting is declared once, beside the code that reads it. Links, the command line, the page's
// controls and docs/keys.md are all driven by these declarations.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include "core/language.h"

namespace lslab {

// The user's input is at fault, and the message says how.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string_view message) : std::runtime_error(std::string(tr(message))) {}
};

// A list, where one number is wanted.
class ListForNumber : public InputError {
 public:
  explicit ListForNumber(const InputError& error) : InputError(error) {}
};

// What to tell the user of the exception that is being handled.
std::string caught_cause();

// The one form of message for a value that is not allowed.
InputError bad_value(std::string_view key, std::string_view text, std::string_view allowed);

// Where a setting's default comes from.
enum class Origin : std::uint8_t { kPaper, kSutton, kOurs };
std::string_view describe(Origin origin);

struct Range {
  double min = 0;
  double max = 0;
  bool whole = false;
  bool excludes_min = false;

  // None if `text` is no number, or lies outside.
  [[nodiscard]] std::optional<double> parse(std::string_view text) const;
  // The same for numbers with commas between them.
  [[nodiscard]] std::optional<std::vector<double>> parse_list(std::string_view text) const;
};

// The part of a range that is worth dragging through. Anything else can still be typed.
struct Slider {
  double min = 0;
  double max = 0;
  bool logarithmic = false;
};

// A number, one of the setting's words, or text in its notation.
using Value = std::variant<double, std::string>;
std::string to_text(const Value& value);

// For a value that is neither one number nor a word, such as a list.
struct Notation {
  std::string_view allowed;
  std::span<const std::string_view> examples;  // offered as buttons
  // The one spelling of `text` that links use; none if it is not allowed.
  std::optional<std::string> (*spell)(std::string_view text);
};

class Values;
struct Vocabulary;

struct Setting {
  std::string_view key;
  std::string_view label;
  std::string_view symbol;  // short enough for a legend; the key serves where it is empty
  std::variant<double, std::string_view> initial;
  std::span<const std::string_view> words;
  // For each word, the keys that choosing it sets too, as in a link. They can still be overridden.
  std::span<const std::string_view> implies;
  std::optional<Range> range;
  std::optional<Slider> slider;
  // Values worth trying, with commas between. Tuning varies an agent's first setting that has them.
  std::string_view candidates;
  const Notation* notation = nullptr;
  int longest_text = 0;                    // in characters, for a value that is the user's own text
  const Vocabulary* vocabulary = nullptr;  // if that text is a formula
  Origin origin = Origin::kOurs;
  bool rare = false;  // folded away in the page
  bool (*applies)(const Values&) =
      nullptr;                  // if it only sometimes has an effect; the page then hides it
  bool cosmetic = false;        // changes no number, so choosing a preset leaves it alone
  std::string_view privileged;  // a word that gives an agent what the others are not told
  std::string_view help;

  [[nodiscard]] bool is_text() const { return longest_text > 0; }
  [[nodiscard]] bool is_parameter() const;
  [[nodiscard]] Value default_value() const;
  // "best, previous or a number from -2 to 2"
  [[nodiscard]] std::string allowed() const;
  // Throws an InputError that calls the setting `key_as_typed`.
  [[nodiscard]] Value parse(std::string_view key_as_typed, std::string_view text) const;
};

// A lab's own version of a shared setting.
constexpr Setting with_help(Setting setting, std::string_view help) {
  setting.help = help;
  return setting;
}

constexpr Setting with_default(Setting setting, double initial, Origin origin) {
  setting.initial = initial;
  setting.origin = origin;
  return setting;
}

constexpr Setting only_where(Setting setting, bool (*applies)(const Values&)) {
  setting.applies = applies;
  return setting;
}

using Settings = std::vector<const Setting*>;
const Setting* find_setting(const Settings& settings, std::string_view key);

// A value for each of some settings. They are found by key, so a lab may list its own version of a
// shared setting.
class Values {
 public:
  // Beside a formula there may be parameters, each a setting whose key is this and its name.
  static constexpr std::string_view kParameter = "param.";
  static constexpr int kMostParameters = 8;
  static bool is_parameter_name(std::string_view name);

  Values() = default;
  explicit Values(Settings settings);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] bool has(const Setting& setting) const;
  // Whether it has it, and its other settings leave it an effect.
  [[nodiscard]] bool uses(const Setting& setting) const;
  [[nodiscard]] const Value& operator[](const Setting& setting) const;
  [[nodiscard]] double number(const Setting& setting) const;
  [[nodiscard]] int whole(const Setting& setting) const;
  [[nodiscard]] const std::string& text(const Setting& setting) const;
  [[nodiscard]] bool is(const Setting& setting, std::string_view word) const;
  [[nodiscard]] bool is_privileged(const Setting& setting) const {
    return !setting.privileged.empty() && is(setting, setting.privileged) && uses(setting);
  }
  // The place of its value among its words; their number if it is none of them.
  [[nodiscard]] int choice(const Setting& setting) const;
  void set(const Setting& setting, Value value);

  [[nodiscard]] bool has_formula() const;
  // In the order of their names, which are their labels.
  [[nodiscard]] std::span<const Setting* const> parameters() const;
  // Declares it, if it is new. Throws an InputError that calls it `key_as_typed`.
  void set_parameter(std::string_view key_as_typed, std::string_view name, std::string_view text);
  void drop_parameter(const Setting& parameter);

  bool operator==(const Values& other) const;

 private:
  [[nodiscard]] std::size_t index_of(const Setting& setting) const;

  Settings settings_;
  std::vector<Value> values_;
  std::vector<std::shared_ptr<const Setting>> parameters_;  // the last of `settings_`
};

}  // namespace lslab
