// A formula as a teacher would write it out: in symbols, and again with the numbers filled in.
#pragma once

#include <string>

namespace lslab {

// With nothing below, it is one plain line.
struct Fraction {
  std::string above;
  std::string below;
};

struct Formula {
  std::string name;
  Fraction symbols;
  std::string source;  // "(eq. 17)"
  Fraction numbers;
  std::string result;  // "= 0.764"
  std::string note;
};

}  // namespace lslab
