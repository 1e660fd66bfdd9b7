// Formulas drawn from the whole language, each with what it should come to.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "core/setting.h"
#include "formula/expression.h"
#include "support.h"

namespace lslab {

struct DrawnFormula {
  std::string text;
  double value = 0;
  bool delicate = false;  // rounding may have changed more than its last digits
};

// One more operation, in plain arithmetic and libm's functions.
inline DrawnFormula combined(Random& random, const DrawnFormula& x, const DrawnFormula& y,
                             const DrawnFormula& z) {
  const double a = x.value;
  const double b = y.value;
  const auto sign = [&](const char* text, double value) {
    return DrawnFormula{"(" + x.text + text + y.text + ")", value};
  };
  const auto call = [&](const char* name, const std::string& more, double value) {
    return DrawnFormula{name + ("(" + x.text) + more + ")", value};
  };
  const auto test = [&](const char* text, bool holds) { return sign(text, holds ? 1 : 0); };
  const double none = a * 0 + b * 0;  // 0, unless either is not finite
  const bool unordered = std::isunordered(a, b);
  const std::vector<DrawnFormula> all{
      sign(" + ", a + b),
      sign("-", a - b),
      sign("*", a * b),
      sign(" / ", a / b),
      sign("^", std::pow(a, b)),
      {"(" + x.text + "^3)", a * a * a},
      {"(-" + x.text + ")", -a},
      test("<", a < b),
      test("<=", a <= b),
      test(">", a > b),
      test(">=", a >= b),
      test("==", a == b),
      test("!=", a != b),
      call("h", "," + y.text, a + b == 0 ? 0 : a * b / (a + b)),
      call("min", "," + y.text, unordered ? none : std::min(a, b)),
      call("MAX", "," + y.text, unordered ? none : std::max(a, b)),
      call("abs", "", std::abs(a)),
      call("sqrt", "", std::sqrt(a)),
      call("exp", "", std::exp(a)),
      call("ln", "", std::log(a)),
      call("if", "," + y.text + "," + z.text, a != 0 ? b : z.value)};
  const int chosen = below(random, all.size());
  DrawnFormula made = all[chosen];
  const bool odd_power = chosen == 4 && !std::isfinite(none);
  const auto is_near = [](double p, double q) {
    return p != q && std::abs(p - q) < 1e-3 * std::abs(p);
  };
  made.delicate = x.delicate || y.delicate || z.delicate || odd_power || is_near(a, b) ||
                  is_near(a, -b) || is_near(a, std::round(a)) || is_near(b, std::round(b)) ||
                  (std::isfinite(made.value) && std::abs(made.value) > 1e6);
  return made;
}

inline DrawnFormula drawn_formula(Random& random, std::span<const FormulaName> names,
                                  std::span<const double> numbers) {
  std::vector<DrawnFormula> parts;
  for (int i = 0; i < 3; ++i) {
    const int name = below(random, names.size());
    parts.push_back({std::string(names[name].name), numbers[name]});
  }
  const double number = 0.5 * below(random, 7);
  parts.push_back({to_text(number), number});
  for (int left = 1 + below(random, 5); left > 0; --left) {
    const auto any = [&] { return parts[below(random, parts.size())]; };
    const DrawnFormula other = any();
    const DrawnFormula third = any();
    DrawnFormula made = below(random, 2) == 0 ? combined(random, parts.back(), other, third)
                                              : combined(random, other, parts.back(), third);
    if (made.text.size() < 200) parts.push_back(std::move(made));
  }
  return parts.back();
}

inline std::string random_formula(Random& random, std::span<const FormulaName> names) {
  return drawn_formula(random, names, std::vector<double>(names.size())).text;
}

}  // namespace lslab
