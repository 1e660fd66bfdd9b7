// Dijkstra's shunting yard: signs wait on a stack until their operands have been read.
#include "formula/expression.h"

#include <numeric>
#include <optional>

#include "core/language.h"
#include "core/text.h"
#include "formula/tokens.h"

namespace lslab {
namespace {

// Levenshtein's distance.
std::size_t edits_between(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t changed = diagonal + (letter == other[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

std::string nearest_to(std::string_view word, const std::vector<std::string>& known) {
  return std::ranges::min(
      known, {}, [&](const std::string& name) { return edits_between(word, lowercased(name)); });
}

std::optional<Operation> operation_typed(const Token& token) {
  const auto place = std::ranges::find(kSyntax, token.text, &Syntax::typed) - kSyntax.begin();
  if (token.text.empty() || place == std::ssize(kSyntax)) return std::nullopt;
  return static_cast<Operation>(place);
}

class Parser {
 public:
  Parser(std::string_view text, Expression& expression)
      : tokens_(tokens_of(text)), expression_(&expression) {
    for (const FormulaName& each : expression.names) names_.emplace_back(each.name);
    for (const Parameter& each : expression.parameters) names_.push_back(each.name);
  }

  void read() {
    for (bool wants_operand = true; at_ < tokens_.size(); ++at_)
      wants_operand = wants_operand ? read_operand() : read_after_operand();
  }

 private:
  // A sign, or an open bracket with its function, if it has one.
  struct Waiting {
    std::optional<Operation> operation;
    TextPlace place;
    bool is_bracket = false;
    std::size_t operands_before = 0;
  };

  [[nodiscard]] const Token& token() const { return tokens_[at_]; }
  [[noreturn]] void fail(std::string_view cause) const { throw FormulaError(cause, token().place); }

  void add(Expression::Node node) {
    for (int i = syntax_of(node.operation).operands; i-- > 0; operands_.pop_back())
      node.operands.at(i) = operands_.back();
    operands_.push_back(static_cast<int>(expression_->nodes.size()));
    expression_->nodes.push_back(node);
  }

  // These return whether an operand must follow.
  bool read_operand() {
    if (token().kind == Token::Kind::kWord) return read_word();
    if (token().kind == Token::Kind::kNumber) {
      add({.number = token().number});
      return false;
    }
    if (token().text == "(") {
      open_bracket(std::nullopt, token().place);
    } else if (token().text == "-") {
      waiting_.push_back({Operation::kNegate});
    } else if (token().text != "+") {
      fail(token().kind == Token::Kind::kEnd ? N_("A number or a name is still to come.")
                                             : N_("A number or a name is missing before this."));
    }
    return true;
  }

  bool read_word() {
    const Token& word = token();
    const bool is_called = tokens_[at_ + 1].text == "(";
    if (const auto function = operation_typed(word)) {
      if (!is_called) fail(tr("{} needs brackets after it.", word.text));
      ++at_;
      open_bracket(function, {word.place.start, token().place.end});
      return true;
    }
    const auto found = std::ranges::find(names_, word.text, lowercased);
    if (found == names_.end())
      throw is_called && word.text.size() > 1 ? unknown_function() : unknown_name();
    add({.operation = Operation::kName, .name = static_cast<int>(found - names_.begin())});
    return false;
  }

  [[nodiscard]] FormulaError unknown_name() const {
    const std::string nearest = nearest_to(token().text, names_);
    FormulaError error(
        tr("There is no name {:.24} here. The nearest is {}.", token().text, nearest),
        token().place);
    if (Values::is_parameter_name(token().text)) error.unknown = token().text;
    if (edits_between(token().text, lowercased(nearest)) < token().text.size())
      error.nearest = nearest;
    return error;
  }

  [[nodiscard]] FormulaError unknown_function() const {
    std::vector<std::string> functions(kFunctions.size());
    std::ranges::transform(kFunctions, functions.begin(), &Syntax::typed);
    const std::string nearest = nearest_to(token().text, functions);
    FormulaError error(tr("There is no function {:.24}. The nearest is {}.", token().text, nearest),
                       token().place);
    error.nearest = nearest;
    return error;
  }

  void open_bracket(std::optional<Operation> function, TextPlace place) {
    if (std::ranges::count(waiting_, true, &Waiting::is_bracket) == kMostLevels)
      fail(tr("Brackets may be {} deep at most.", kMostLevels));
    waiting_.push_back({function, place, true, operands_.size()});
  }

  bool read_after_operand() {
    const std::string& text = token().text;
    if (token().kind == Token::Kind::kSign && operation_typed(token())) {
      push_sign(*operation_typed(token()));
      return true;
    }
    if (token().kind != Token::Kind::kEnd && text != "," && text != ")")
      return read_unsigned_product();

    while (sign_waits()) apply_sign();
    if (token().kind == Token::Kind::kEnd) {
      if (!waiting_.empty())
        throw FormulaError(N_("This bracket is not closed."), waiting_.back().place);
    } else if (text == ")") {
      close_bracket();
    } else if (waiting_.empty() || !waiting_.back().operation) {
      fail(N_("A comma only parts the values of a function. Write decimals with a point."));
    }
    return text == ",";
  }

  // As in 2R.
  bool read_unsigned_product() {
    if (tokens_[at_ - 1].kind != Token::Kind::kNumber || token().kind == Token::Kind::kNumber)
      fail(N_("A sign is missing before this. To multiply, write *."));
    // People read 1/2R in both ways.
    auto before = waiting_.rbegin();
    while (before != waiting_.rend() && before->operation == Operation::kNegate) ++before;
    if (before != waiting_.rend() &&
        (before->operation == Operation::kDivide || before->operation == Operation::kPower))
      fail(N_("This can be read in two ways. Add brackets, or write *."));
    push_sign(Operation::kMultiply);
    return read_operand();
  }

  [[nodiscard]] bool sign_waits() const { return !waiting_.empty() && !waiting_.back().is_bracket; }

  void apply_sign() {
    add({*waiting_.back().operation});
    waiting_.pop_back();
  }

  void push_sign(Operation sign) {
    const Binding binding = syntax_of(sign).binding;
    // Powers group to the right.
    while (sign_waits() && sign != Operation::kPower) {
      const Binding earlier = syntax_of(*waiting_.back().operation).binding;
      if (earlier < binding) break;
      if (earlier == Binding::kComparison)
        fail(N_("Comparisons cannot be chained. Write (a < b) * (b < c)."));
      apply_sign();
    }
    waiting_.push_back({sign});
  }

  void close_bracket() {
    if (waiting_.empty()) fail(N_("This bracket closes nothing."));
    const Waiting bracket = waiting_.back();
    waiting_.pop_back();
    if (!bracket.operation) return;

    const Syntax& function = syntax_of(*bracket.operation);
    const auto given = static_cast<int>(operands_.size() - bracket.operands_before);
    const bool takes_more =
        bracket.operation == Operation::kMin || bracket.operation == Operation::kMax;
    if (given < function.operands || (given > function.operands && !takes_more)) {
      throw FormulaError(
          tr("{} takes {}, not {}.", function.typed, counted(function.operands, "value"), given),
          {bracket.place.start, token().place.end});
    }
    for (int i = function.operands; i <= given; ++i) add({*bracket.operation});
  }

  std::vector<Token> tokens_;
  Expression* expression_;
  std::vector<std::string> names_;
  std::size_t at_ = 0;
  std::vector<Waiting> waiting_;
  std::vector<int> operands_;  // nodes that no sign has taken yet
};

}  // namespace

Expression parse_formula(std::string_view text, const Vocabulary& vocabulary,
                         std::vector<Parameter> parameters) {
  Expression expression{vocabulary.names, std::move(parameters)};
  Parser(text, expression).read();
  return expression;
}

}  // namespace lslab
