// Works a formula out for all the arms or actions of the run in each lane. A part that they share,
// or that the formula repeats, is worked out once.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/lanes.h"
#include "formula/expression.h"

namespace lslab {

// `Lanes` is Floats or Doubles.
template <class Lanes>
class Evaluator {
 public:
  Evaluator(const Expression& expression, int choices);

  // A name is one of the expression's. A parameter starts with its declared value.
  [[nodiscard]] bool uses(int name) const { return inputs_[name] >= 0; }

  // These two call `value` only if the formula uses the name.
  template <class Value>
  void set(int name, Value value) {
    if (uses(name)) registers_[inputs_[name]] = value();
  }

  template <class ValueOf>
  void set_each(int name, auto choices, ValueOf value) {
    if (!uses(name)) return;
    Lanes* const places = &registers_[inputs_[name]];
    for (int k = 0; k < choices; ++k) places[k] = value(k);
  }

  // What it was last set to; no number if the formula does not use it.
  [[nodiscard]] double input(int name, int choice, int lane) const {
    return uses(name) ? registers_[inputs_[name] + choice][lane] : NAN;
  }

  // A value for each choice, which need not be finite.
  std::span<const Lanes> run();

 private:
  struct Operand {
    int place = 0;   // among the registers
    int stride = 0;  // 0 if all the choices share it

    bool operator==(const Operand&) const = default;
  };

  struct Step {
    Operation operation;
    std::array<Operand, 3> operands;
    Operand result;
  };

  Operand new_register(bool per_choice, double value);
  Operand name_register(const Expression& expression, int name);
  Operand step(Operation operation, std::array<Operand, 3> operands);
  Operand power_step(Operand base, Operand exponent, const Expression::Node& exponents_node);

  int choices_;
  std::vector<int> inputs_;  // by name: its place, or -1
  std::vector<Lanes> registers_;
  std::vector<Step> steps_;
  int result_ = 0;
};

extern template class Evaluator<Floats>;
extern template class Evaluator<Doubles>;

// Where a value is a finite number.
template <class Lanes>
auto is_finite(Lanes x) {
  return x * 0 == 0;
}

// For one number for each of the expression's names.
double evaluate(const Expression& expression, std::span<const double> numbers);

}  // namespace lslab
