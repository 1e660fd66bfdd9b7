// The state of a task, as a few numbers.
#pragma once

#include <array>
#include <string_view>

namespace lslab {

constexpr int kStateVariables = 4;

// A state in the environment's own units, ordered as in Gymnasium.
using State = std::array<double, kStateVariables>;

struct Variable {
  std::string_view name;    // in messages and links
  std::string_view symbol;  // on a button
  std::string_view title;   // on an axis, with its unit
  double low = 0;
  double high = 0;
};

}  // namespace lslab
