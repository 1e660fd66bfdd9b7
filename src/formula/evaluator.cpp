#include "formula/evaluator.h"

#include <bit>
#include <cmath>
#include <functional>
#include <utility>

#include "core/exp_log.h"
#include "models/ls.h"

namespace lslab {

template <class Lanes>
Evaluator<Lanes>::Evaluator(const Expression& expression, int choices)
    : choices_(choices), inputs_(expression.names.size() + expression.parameters.size(), -1) {
  std::vector<Operand> of_nodes;
  for (const Expression::Node& node : expression.nodes) {
    std::array<Operand, 3> operands{};
    for (int i = 0; i < syntax_of(node.operation).operands; ++i)
      operands.at(i) = of_nodes[node.operands.at(i)];

    const auto first = std::ranges::find(expression.nodes, node) - expression.nodes.begin();
    if (first < std::ssize(of_nodes)) {
      of_nodes.push_back(of_nodes[first]);
    } else if (node.operation == Operation::kNumber) {
      of_nodes.push_back(new_register(false, node.number));
    } else if (node.operation == Operation::kName) {
      of_nodes.push_back(name_register(expression, node.name));
    } else if (node.operation == Operation::kPower) {
      of_nodes.push_back(power_step(operands[0], operands[1], expression.nodes[node.operands[1]]));
    } else {
      of_nodes.push_back(step(node.operation, operands));
    }
  }
  Operand whole = of_nodes.back();
  if (whole.stride == 0 && choices > 1)
    whole = step(Operation::kAdd, {whole, new_register(true, 0)});
  result_ = whole.place;
}

template <class Lanes>
auto Evaluator<Lanes>::new_register(bool per_choice, double value) -> Operand {
  const Operand made{static_cast<int>(registers_.size()), per_choice ? 1 : 0};
  registers_.resize(registers_.size() + (per_choice ? choices_ : 1),
                    Lanes{} + static_cast<Encoding<Lanes>::Real>(value));
  return made;
}

template <class Lanes>
auto Evaluator<Lanes>::name_register(const Expression& expression, int name) -> Operand {
  const auto parameter = name - std::ssize(expression.names);
  const Operand made = parameter < 0 ? new_register(expression.names[name].per_choice, 0)
                                     : new_register(false, expression.parameters[parameter].value);
  inputs_[name] = made.place;
  return made;
}

template <class Lanes>
auto Evaluator<Lanes>::step(Operation operation, std::array<Operand, 3> operands) -> Operand {
  for (const Step& earlier : steps_) {
    if (earlier.operation == operation && earlier.operands == operands) return earlier.result;
  }
  const bool per_choice = std::ranges::count(operands, 1, &Operand::stride) > 0;
  steps_.push_back({operation, operands, new_register(per_choice, 0)});
  return steps_.back().result;
}

// A small whole power is multiplied out, which is quicker, and exact where it can be.
template <class Lanes>
auto Evaluator<Lanes>::power_step(Operand base, Operand exponent,
                                  const Expression::Node& exponents_node) -> Operand {
  const double number = exponents_node.number;
  if (number < 1 || number > 64 || number != std::floor(number))
    return step(Operation::kPower, {base, exponent});
  const auto whole = static_cast<unsigned>(number);
  Operand result = base;
  for (unsigned bit = std::bit_floor(whole) / 2; bit > 0; bit /= 2) {
    result = step(Operation::kMultiply, {result, result});
    if ((whole & bit) != 0) result = step(Operation::kMultiply, {result, base});
  }
  return result;
}

template <class Lanes>
std::span<const Lanes> Evaluator<Lanes>::run() {
  Lanes* const registers = registers_.data();
  const int choices = choices_;
  const Lanes one = Lanes{} + 1;
  const Lanes never = Lanes{} - Encoding<Lanes>::Limits::infinity();
  for (const Step& step : steps_) {
    // All is read before the first store, after which the compiler would read it anew.
    const auto [first, second, third] = step.operands;
    const Lanes* x = registers + first.place;
    const Lanes* y = registers + second.place;
    Lanes* out = registers + step.result.place;
    const Lanes* const end = out + (step.result.stride == 0 ? 1 : choices);
    const auto each = [&, x_stride = first.stride, y_stride = second.stride](auto of) {
      do {
        *out = of(*x, *y);
        x += x_stride;
        y += y_stride;
      } while (++out != end);
    };
    const auto each_of_one = [&](auto of) { each([&](Lanes a, Lanes /*b*/) { return of(a); }); };
    const auto each_test = [&](auto holds) {
      each([&](Lanes a, Lanes b) { return holds(a, b) ? one : Lanes{}; });
    };

    switch (step.operation) {
      using enum Operation;
      case kNumber:
      case kName:
        break;
      case kNegate:
        each_of_one(std::negate());
        break;
      case kAdd:
        each(std::plus());
        break;
      case kSubtract:
        each(std::minus());
        break;
      case kMultiply:
        each(std::multiplies());
        break;
      case kDivide:
        each(std::divides());
        break;
      case kPower:
        each(power<Lanes>);
        break;
      case kLess:
        each_test(std::less());
        break;
      case kAtMost:
        each_test(std::less_equal());
        break;
      case kGreater:
        each_test(std::greater());
        break;
      case kAtLeast:
        each_test(std::greater_equal());
        break;
      case kEqual:
        each_test(std::equal_to());
        break;
      case kUnequal:
        each_test(std::not_equal_to());
        break;
      case kBiasTerm:
        each([](Lanes a, Lanes b) { return bias_term(a, b); });
        break;
      // Either value that is no number makes the result none.
      case kMin:
        each([&](Lanes a, Lanes b) { return b >= never ? smaller(a, b) : b; });
        break;
      case kMax:
        each([&](Lanes a, Lanes b) { return b >= never ? larger(a, b) : b; });
        break;
      case kAbs:
        each_of_one([](Lanes a) { return larger(a, -a); });
        break;
      case kSqrt:
        each_of_one([](Lanes a) { return square_root(a); });
        break;
      case kExp:
        each_of_one(exponential<Lanes>);
        break;
      case kLn:
        each_of_one([](Lanes a) { return natural_log(a); });
        break;
      case kIf:
        each([z = registers + third.place, stride = third.stride](Lanes test, Lanes yes) mutable {
          const Lanes no = *std::exchange(z, z + stride);
          return test != 0 ? yes : no;
        });
        break;
    }
  }
  return {registers + result_, static_cast<std::size_t>(choices)};
}

template class Evaluator<Floats>;
template class Evaluator<Doubles>;

double evaluate(const Expression& expression, std::span<const double> numbers) {
  Evaluator<Doubles> evaluator(expression, 1);
  for (int name = 0; name < std::ssize(expression.names); ++name)
    evaluator.set(name, [&] { return Doubles{} + numbers[name]; });
  return evaluator.run()[0][0];
}

}  // namespace lslab
