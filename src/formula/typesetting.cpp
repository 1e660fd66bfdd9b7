#include "formula/typesetting.h"

#include <fmt/format.h>

#include <cmath>

#include "core/text.h"
#include "formula/tokens.h"

namespace lslab {
namespace {

struct Piece {
  std::string text;
  Binding binding = Binding::kWhole;
  bool starts_with_digit = false;
};

// The parts of a way to write formulas, each as a format.
struct Style {
  std::string_view number;
  std::string_view name;
  std::string_view name_with_index;
  std::string_view sign;
  std::string_view spaced_sign;
  std::string_view comma;
  std::string_view unsigned_product;
  std::string_view brackets;
  std::string_view power;
  std::string_view fraction;  // none where it is written with a sign
};

constexpr Style kOneLine{"{}", "{}", "{}_{{{}}}", "{}", " {} ", ", ", " ", "({})", "{}^{}"};
// With no msqrt, whose sign is left out where there is no font for mathematics.
constexpr Style kMathMl{"<mn>{}</mn>",
                        "<mi>{}</mi>",
                        "<msub><mi>{}</mi><mi>{}</mi></msub>",
                        R"(<mo lspace="0" rspace="0">{}</mo>)",
                        "<mo>{}</mo>",
                        "<mo>,</mo>",
                        R"(<mspace width="0.2em"></mspace>)",
                        "<mrow><mo>(</mo>{}<mo>)</mo></mrow>",
                        "<msup><mrow>{}</mrow><mrow>{}</mrow></msup>",
                        "<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>"};

std::string filled(std::string_view format, std::string_view first, std::string_view second = "") {
  return fmt::format(fmt::runtime(format), first, second);
}

std::string name_in(const Style& style, std::string_view name) {
  const std::size_t bar = name.find('_');
  std::string_view stem = name.substr(0, bar);
  for (const auto& [letter, spelt] : kGreekLetters) stem = stem == spelt ? letter : stem;
  return bar == std::string_view::npos ? filled(style.name, stem)
                                       : filled(style.name_with_index, stem, name.substr(bar + 1));
}

class Typesetter {
 public:
  Typesetter(const Style& style, const Expression& expression, std::span<const double> numbers)
      : style_(style), expression_(&expression), numbers_(numbers) {
    for (const Expression::Node& node : expression.nodes) pieces.push_back(piece_of(node));
  }

  std::vector<Piece> pieces;  // one for each node

 private:
  [[nodiscard]] Piece number(double x, const std::string& digits) const {
    return {filled(style_.number, digits), x < 0 ? Binding::kMinus : Binding::kWhole, true};
  }

  [[nodiscard]] Piece name(int index) const {
    const auto place = index - std::ssize(expression_->names);
    if (numbers_.empty())
      return {name_in(style_, place < 0 ? expression_->names[index].name
                                        : expression_->parameters[place].name)};
    const double x = place < 0 ? numbers_[index] : expression_->parameters[place].value;
    return number(x, as_operand(x));
  }

  // In brackets unless it binds more tightly than `limit`, or as tightly where that will do.
  [[nodiscard]] std::string within(const Piece& piece, Binding limit, bool leads) const {
    const bool holds =
        leads ? piece.binding >= limit : piece.binding > limit && piece.binding != Binding::kMinus;
    return holds ? piece.text : filled(style_.brackets, piece.text);
  }

  [[nodiscard]] Piece call(const Expression::Node& node) const {
    const Syntax& syntax = syntax_of(node.operation);
    std::string values = pieces[node.operands[0]].text;

    for (int i = 1; i < syntax.operands; ++i)
      values += std::string(style_.comma) + pieces[node.operands.at(i)].text;
    return {filled(style_.name, syntax.shown) + filled(style_.brackets, values)};
  }

  [[nodiscard]] Piece of_two(Operation operation, const Piece& left, const Piece& right) const {
    const auto [typed, shown, operands, binding] = syntax_of(operation);
    const bool is_flat = style_.fraction.empty();
    if (operation == Operation::kDivide && !is_flat)
      return {filled(style_.fraction, left.text, right.text), Binding::kPower, true};
    if (operation == Operation::kPower) {
      return {filled(style_.power, within(left, binding, false),
                     is_flat ? within(right, binding, true) : right.text),
              binding, left.starts_with_digit};
    }
    std::string sign = filled(binding == Binding::kProduct ? style_.sign : style_.spaced_sign,
                              shown == "<" && !is_flat ? "&lt;" : shown);
    // On one line, a/b c would be read in two ways.
    const bool is_clear = !right.starts_with_digit && numbers_.empty() &&
                          (!is_flat || left.text.find('/') == std::string::npos);
    if (operation == Operation::kMultiply && is_clear) sign = style_.unsigned_product;
    return {within(left, binding, binding != Binding::kComparison) + sign +
                within(right, binding, false),
            binding, left.starts_with_digit};
  }

  [[nodiscard]] Piece piece_of(const Expression::Node& node) const {
    const Syntax& syntax = syntax_of(node.operation);
    if (node.operation == Operation::kNumber)
      return number(node.number, fmt::to_string(node.number));
    if (node.operation == Operation::kName) return name(node.name);
    if (syntax.binding == Binding::kWhole) return call(node);
    const Piece& first = pieces[node.operands[0]];
    if (syntax.operands == 2) return of_two(node.operation, first, pieces[node.operands[1]]);
    return {filled(style_.sign, syntax.shown) + within(first, syntax.binding, false),
            syntax.binding};
  }

  Style style_;
  const Expression* expression_;
  std::span<const double> numbers_;
};

}  // namespace

std::string symbol_of(std::string_view name) { return name_in(kOneLine, name); }

std::string as_operand(double x) {
  if (!std::isfinite(x)) return with_decimals(std::nullopt, 0);
  return fmt::format("{}{:.{}g}", x < 0 ? "−" : "", std::abs(x), std::abs(x) < 1e4 ? 5 : 8);
}

std::string on_one_line(const Expression& expression) {
  return Typesetter(kOneLine, expression, {}).pieces.back().text;
}

std::string to_mathml(const Expression& expression, std::span<const double> numbers) {
  return Typesetter(kMathMl, expression, numbers).pieces.back().text;
}

Fraction to_fraction(const Expression& expression, std::span<const double> numbers) {
  const auto pieces = Typesetter(kOneLine, expression, numbers).pieces;
  const Expression::Node& whole = expression.nodes.back();
  if (whole.operation != Operation::kDivide) return {pieces.back().text};
  return {pieces[whole.operands[0]].text, pieces[whole.operands[1]].text};
}

}  // namespace lslab
