#include "formula/typed_settings.h"

#include "core/text.h"

namespace lslab {
namespace {

// With the place marked, and a little of the text on each side.
std::string marked(std::string_view text, TextPlace place) {
  constexpr std::size_t kAround = 30;
  const auto whole_character_from = [&](std::size_t at) {
    while (at < text.size() && characters(text.substr(at, 1)) == 0) ++at;
    return std::min(at, text.size());
  };
  const std::size_t start = whole_character_from(place.start - std::min(place.start, kAround));
  const std::size_t end = whole_character_from(place.end + kAround);
  return fmt::format("{}{}»{:.{}}«{}{}", start > 0 ? "..." : "",
                     text.substr(start, place.start - start),
                     text.substr(place.start, place.end - place.start), 2 * kAround,
                     text.substr(place.end, end - place.end), end < text.size() ? "..." : "");
}

void check_parameters(const Values& values, const Setting& formula, std::string_view prefix) {
  for (const Setting* parameter : values.parameters()) {
    const auto is_it = [&](std::string_view name) { return lowercased(name) == parameter->label; };
    if (std::ranges::any_of(formula.vocabulary->names, is_it, &FormulaName::name) ||
        std::ranges::any_of(kFunctions, is_it, &Syntax::typed)) {
      throw InputError(tr("{}{} cannot be declared: {} already has a meaning in this formula.",
                          prefix, parameter->key, parameter->label));
    }
  }
}

}  // namespace

Expression expression_of(const Values& values, const Setting& setting) {
  std::vector<Parameter> parameters;
  for (const Setting* each : values.parameters())
    parameters.push_back({std::string(each->label), values.number(*each)});
  return parse_formula(values.text(setting), *setting.vocabulary, std::move(parameters));
}

bool mentions(std::string_view formula, std::string_view name) {
  return std::ranges::count(tokens_of(formula), lowercased(name), &Token::text) > 0;
}

bool mentions(const Values& values, std::string_view name) {
  return std::ranges::any_of(values.settings(), [&](const Setting* setting) {
    return setting->vocabulary != nullptr && mentions(values.text(*setting), name);
  });
}

double seconds_for_formulas(const Values& values) {
  double seconds = 0;
  for (const Setting* setting : values.settings()) {
    if (setting->vocabulary == nullptr) continue;
    for (const Token& token : tokens_of(values.text(*setting)))
      seconds += token.text == "^" || token.text == "exp" || token.text == "ln" ? 4e-9 : 1e-10;
  }
  return seconds;
}

std::string changes_text(const Values& values) {
  std::string text;
  for (const Setting* setting : values.settings()) {
    const bool is_changed = values[*setting] != setting->default_value() && values.uses(*setting);
    if (setting->cosmetic || !(is_changed || setting->is_parameter())) continue;
    text += fmt::format("{}{} = {}", text.empty() ? "" : ", ",
                        setting->is_parameter() ? setting->label : setting->key,
                        to_text(values[*setting]));
  }
  return text;
}

void check_formulas(const Values& values, std::string_view prefix) {
  for (const Setting* setting : values.settings()) {
    if (setting->vocabulary == nullptr) continue;
    check_parameters(values, *setting, prefix);
    if (is_left_out(values, *setting)) continue;
    const std::string& text = values.text(*setting);
    try {
      expression_of(values, *setting);
    } catch (const FormulaError& error) {
      const std::string remedy = error.unknown.empty()
                                     ? ""
                                     : tr(" To make it a parameter, add {}{}{}=1.", prefix,
                                          Values::kParameter, error.unknown);
      throw InputError(tr("{}{}, at character {} of \"{}\": {}{}", prefix, setting->key,
                          characters(text.substr(0, error.place.start)) + 1,
                          marked(text, error.place), error.what(), remedy));
    }
  }
}

}  // namespace lslab
