// A formula as it would be printed: in symbols, or with numbers in the place of its names.
#pragma once

#include <span>
#include <string>

#include "core/formula.h"
#include "formula/expression.h"

namespace lslab {

// "τ_{H}" for tau_H.
std::string symbol_of(std::string_view name);

// To five digits.
std::string as_operand(double x);

std::string on_one_line(const Expression& expression);

// Given `numbers`, one for each of its names, these two fill them in, and the parameters too.
std::string to_mathml(const Expression& expression, std::span<const double> numbers = {});
Fraction to_fraction(const Expression& expression, std::span<const double> numbers = {});

// For the canvas, with neither a name nor a result yet.
inline Formula worked_out(const Expression& expression, std::span<const double> numbers) {
  return {.symbols = to_fraction(expression), .numbers = to_fraction(expression, numbers)};
}

}  // namespace lslab
