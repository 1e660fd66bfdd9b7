// Settings whose value is a formula, and what every agent that is typed in has.
#pragma once

#include <array>
#include <string_view>

#include "core/language.h"
#include "core/setting.h"
#include "formula/expression.h"
#include "formula/tokens.h"

namespace lslab {

// One whose default is empty may be left so.
constexpr Setting formula_setting(std::string_view key, std::string_view label,
                                  std::string_view initial, const Vocabulary& vocabulary,
                                  std::string_view help) {
  return {.key = key,
          .label = label,
          .initial = initial,
          .longest_text = kLongestFormula,
          .vocabulary = &vocabulary,
          .help = help};
}

constexpr std::string_view kTypedAgent = "formula";  // the kind, in every lab that has one

inline constexpr Setting kAgentName{.key = "name",
                                    .label = N_("Name"),
                                    .initial = "",
                                    .longest_text = 40,
                                    .cosmetic = true,
                                    .help = N_("What charts and tables call the agent.")};

inline constexpr std::array<std::string_view, 3> kWaysToChoose{N_("best"), "softmax", "egreedy"};
inline constexpr Setting kChoose{
    .key = "choose",
    .label = N_("How it chooses"),
    .initial = "best",
    .words = kWaysToChoose,
    .help = N_("best takes the highest value. softmax takes each with a chance in proportion to "
               "exp(value/T). egreedy takes the highest, or any at random with chance ε.")};

inline bool chooses_by_softmax(const Values& values) { return values.is(kChoose, "softmax"); }
inline bool chooses_by_epsilon(const Values& values) { return values.is(kChoose, "egreedy"); }

inline bool is_left_out(const Values& values, const Setting& formula) {
  return values.text(formula).empty() && values[formula] == formula.default_value();
}

// With the parameters among `values`. Throws a FormulaError.
Expression expression_of(const Values& values, const Setting& setting);

// Whether a sound formula has this name in it, or any among `values` does.
bool mentions(std::string_view formula, std::string_view name);
bool mentions(const Values& values, std::string_view name);

// Roughly what working them all out costs for one choice, as WebAssembly on a modest laptop.
double seconds_for_formulas(const Values& values);

// "value = w/n + c, c = 2": the parameters, and whatever else has an effect and is not the default.
std::string changes_text(const Values& values);

// Throws an InputError that shows the place. `prefix` is what their keys have in a link, as "a1.".
void check_formulas(const Values& values, std::string_view prefix);

}  // namespace lslab
