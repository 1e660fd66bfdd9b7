// A formula that a user has typed, as a tree. docs/formulas.md describes the language.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lslab {

constexpr int kMostLevels = 40;  // of brackets

struct FormulaName {
  std::string_view name;  // in the letter case that it is shown in
  std::string_view meaning;
  bool per_choice = false;  // it differs from one arm or action to the next
};

// The names that one setting's formula may use.
struct Vocabulary {
  std::span<const FormulaName> names;
};

// What some names stand for at one moment.
struct NamedNumbers {
  std::span<const FormulaName> names;
  std::vector<double> numbers;
};

struct Parameter {
  std::string name;
  double value = 0;
};

enum class Operation : std::uint8_t {
  kNumber,
  kName,
  kNegate,
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kPower,
  kLess,
  kAtMost,
  kGreater,
  kAtLeast,
  kEqual,
  kUnequal,
  kBiasTerm,
  kMin,
  kMax,
  kAbs,
  kSqrt,
  kExp,
  kLn,
  kIf
};

// How tightly an operation holds its operands.
enum class Binding : std::uint8_t { kComparison, kSum, kProduct, kMinus, kPower, kWhole };

struct Syntax {
  std::string_view typed;
  std::string_view shown;
  int operands;
  Binding binding;
};

// In the order of Operation.
inline constexpr auto kSyntax = std::to_array<Syntax>(
    {{"", "", 0, Binding::kWhole},         {"", "", 0, Binding::kWhole},
     {"", "−", 1, Binding::kMinus},        {"+", "+", 2, Binding::kSum},
     {"-", "−", 2, Binding::kSum},         {"*", "·", 2, Binding::kProduct},
     {"/", "/", 2, Binding::kProduct},     {"^", "^", 2, Binding::kPower},
     {"<", "<", 2, Binding::kComparison},  {"<=", "≤", 2, Binding::kComparison},
     {">", ">", 2, Binding::kComparison},  {">=", "≥", 2, Binding::kComparison},
     {"=", "=", 2, Binding::kComparison},  {"!=", "≠", 2, Binding::kComparison},
     {"h", "h", 2, Binding::kWhole},       {"min", "min", 2, Binding::kWhole},
     {"max", "max", 2, Binding::kWhole},   {"abs", "abs", 1, Binding::kWhole},
     {"sqrt", "sqrt", 1, Binding::kWhole}, {"exp", "exp", 1, Binding::kWhole},
     {"ln", "ln", 1, Binding::kWhole},     {"if", "if", 3, Binding::kWhole}});

inline constexpr auto kFunctions =
    std::span(kSyntax).subspan(static_cast<std::size_t>(Operation::kBiasTerm));

constexpr const Syntax& syntax_of(Operation operation) {
  return kSyntax.at(static_cast<std::size_t>(operation));
}

struct Expression {
  struct Node {
    Operation operation = Operation::kNumber;
    std::array<int, 3> operands{};  // earlier nodes
    double number = 0;
    int name = 0;  // among the names, and then among the parameters

    bool operator==(const Node&) const = default;
  };

  [[nodiscard]] bool uses(int name) const {
    return std::ranges::count(nodes, Node{.operation = Operation::kName, .name = name}) > 0;
  }

  std::span<const FormulaName> names;
  std::vector<Parameter> parameters;
  std::vector<Node> nodes;  // the last is the whole
};

// The text is plain, and within the limit of length. Throws a FormulaError.
Expression parse_formula(std::string_view text, const Vocabulary& vocabulary,
                         std::vector<Parameter> parameters = {});

}  // namespace lslab
