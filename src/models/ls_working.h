// LS with its numbers filled in.
#pragma once

#include <string>

#include "core/formula.h"
#include "core/language.h"
#include "core/text.h"
#include "models/ls.h"

namespace lslab {

inline Fraction ls_numbers(double effects, double others, Biases<double> ground) {
  const std::string positive = as_count(ground.positive);
  return {as_count(effects) + " + " + positive, as_count(effects) + " + " + as_count(others) +
                                                    " + " + positive + " + " +
                                                    as_count(ground.negative)};
}

// Where a formula's two bias terms come from.
inline std::string bias_note(double x1, double y1, double x2, double y2) {
  const auto term = [](double x, double y) {
    return "h(" + as_count(x) + ",\u00a0" + as_count(y) + ")\u00a0=\u00a0" +
           as_count(bias_term(x, y));
  };
  return tr("{}, so {} and {}.", "h(x,\u00a0y)\u00a0=\u00a0xy/(x\u00a0+\u00a0y)", term(x1, y1),
            term(x2, y2));
}

}  // namespace lslab
