#include <doctest/doctest.h>

#include "core/exp_log.h"
#include "formula/evaluator.h"
#include "formula/random_formula.h"
#include "formula/typed_settings.h"
#include "formula/typesetting.h"

namespace lslab {
namespace {

constexpr auto kTestNames =
    std::to_array<FormulaName>({{"x", "", true}, {"tau_H", "", true}, {"R", ""}});
constexpr Vocabulary kTestVocabulary{kTestNames};
constexpr Setting kTestFormula = formula_setting("value", "", "x", kTestVocabulary, "");
constexpr std::array kTestNumbers{3.0, 5.0, 0.5};

Expression parsed(std::string_view text) {
  return parse_formula(text, kTestVocabulary, {{"alpha", 10}});
}
double worked(std::string_view text) { return evaluate(parsed(text), kTestNumbers); }

std::string complaint(const std::string& text) {
  return refusal([&] {
    Values values({&kTestFormula});
    values.set(kTestFormula, kTestFormula.parse("value", text));
    check_formulas(values, "a1.");
  });
}

TEST_CASE("signs bind as in arithmetic, and powers group to the right") {
  for (const auto& [text, value] :
       std::vector<std::pair<std::string, double>>{{"1 + 2*3", 7},
                                                   {"8 - 3 - 2", 3},
                                                   {"8/4/2", 1},
                                                   {"-2^2", -4},
                                                   {"2^3^2", 512},
                                                   {"2^-1*3", 1.5},
                                                   {"(-2)^(1+2)", -8},
                                                   {"0^0", 1},
                                                   {"0^(1+1)", 0},
                                                   {"--x", 3},
                                                   {"+x", 3},
                                                   {"1 + 1 < 3", 1},
                                                   {"x*(x != 3)", 0},
                                                   {"h(x, 6)", 2},
                                                   {"h(1, -1)", 0},
                                                   {"max(1, x, 2)", 3},
                                                   {"if(0, 1/0, 4)", 4},
                                                   {"1e2 + .5", 100.5}}) {
    CAPTURE(text);
    CHECK(near(worked(text), value, 1e-12));
  }
}

TEST_CASE("a formula is read as people type or paste it") {
  for (const char* text :
       {"2*R*tau_H - x^2/alpha", "2r * TAU_h-X**2/Alpha", "2 R×τ_H − x² ÷ α", "2(R)·τ_h–x^2/α",
        "２Ｒ＊ｔａｕ＿Ｈ\u3000ー\u3000ｘ＾２／α", "2 abs(R)*tau_H\u00a0- √(x^4)/alpha"}) {
    CAPTURE(text);
    CHECK(near(worked(text), 4.1, 1e-12));
  }
  CHECK(worked("x ≥ 3") + worked("x = 3") + worked("x <> 4") == 3);
}

TEST_CASE("bad text gets one message that shows the place") {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"x + tau_",
            "character 5 of \"x + »tau_«\": There is no name tau_ here. The nearest is tau_H."},
           {"x*c", "To make it a parameter, add a1.param.c=1."},
           {"log(x)", "The nearest is ln."},
           {"τ_H × $", "character 7 of \"τ_H × »$«\""},
           {"(x + 1", "»(«x + 1\": This bracket is not closed."},
           {"x)", "closes nothing"},
           {"x +", "x +»«\": A number or a name is still to come."},
           {"", "still to come"},
           {"x * / 2", "x * »/« 2"},
           {"h(x)", "»h(x)«\": h takes 2 values, not 1."},
           {"sqrt x", "needs brackets"},
           {"0,5", "Write decimals with a point."},
           {"x R", "To multiply, write *."},
           {"1/2R", "two ways"},
           {"1 < x < 5", "cannot be chained"},
           {"1e999", "too large"},
           {"x\xff", "500 characters at most"}}) {
    CAPTURE(complaint(text));
    CHECK(complaint(text).find(expected) != std::string::npos);
  }
}

TEST_CASE("the limits are 500 characters and 40 levels") {
  const auto nested = [](int levels) {
    return std::string(levels, '(') + "x" + std::string(levels, ')');
  };
  CHECK(complaint(nested(40)) == "no error");
  CHECK(complaint(nested(41)).find("40 deep") != std::string::npos);
  CHECK(complaint(std::string(499, '-') + "x") == "no error");
  CHECK(complaint(std::string(500, '-') + "x").find("500 characters") != std::string::npos);
}

TEST_CASE("the evaluator agrees with plain arithmetic, for every choice in every lane") {
  constexpr int kChoices = 3;
  Random random(5);
  int compared = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const auto any = [&] {
      return below(random, 4) == 0 ? below(random, 5) - 2.0 : between(random, -3, 3);
    };
    std::array<std::array<Doubles, kChoices>, 3> inputs{};
    for (auto& of_name : inputs)
      std::ranges::generate(of_name, [&] { return by_lane<Doubles>([&](int) { return any(); }); });
    const int lane = below(random, kLanes);
    const int choice = below(random, kChoices);
    const std::array numbers{inputs[0][choice][lane] + 0, inputs[1][choice][lane] + 0,
                             inputs[2][0][lane] + 0};
    const DrawnFormula drawn = drawn_formula(random, kTestNames, numbers);
    if (drawn.delicate) continue;

    Evaluator<Doubles> evaluator(parsed(drawn.text), kChoices);
    for (const int name : {0, 1})
      evaluator.set_each(name, kChoices, [&](int k) { return inputs[name][k]; });
    evaluator.set(2, [&] { return inputs[2][0]; });
    const double value = evaluator.run()[choice][lane];
    CAPTURE(drawn.text);
    CAPTURE(fmt::format("{} {} {} gives {}", numbers[0], numbers[1], numbers[2], value));
    REQUIRE(std::isfinite(value) == std::isfinite(drawn.value));
    if (std::isfinite(value)) REQUIRE(near(value, drawn.value, 1e-9 * (1 + std::abs(value))));
    ++compared;
  }
  CHECK(compared > 3000);
}

TEST_CASE_TEMPLATE("exp and ln are within a few last places over their whole range", Lanes, Floats,
                   Doubles) {
  using Real = Encoding<Lanes>::Real;
  using Limits = std::numeric_limits<Real>;
  const auto is_close = [](Real ours, Real theirs) {
    return ours == theirs || std::abs(ours - theirs) <=
                                 4 * Limits::epsilon() * std::abs(theirs) + Limits::denorm_min();
  };
  Random random(6);
  for (int trial = 0; trial < 20000; ++trial) {
    const auto x = static_cast<Real>(between(random, -1, 1) * std::pow(1000.0, random.uniform()));
    CAPTURE(x);
    REQUIRE(is_close(exponential(Lanes{} + x)[0], std::exp(x)));
    REQUIRE(is_close(natural_log(Lanes{} + std::exp(x))[0], std::log(std::exp(x))));
  }
  CHECK(std::isnan(natural_log(Lanes{} - 1)[0]));
  CHECK(std::isnan(exponential(Lanes{} + Limits::quiet_NaN())[0]));
}

TEST_CASE("what is typeset on one line reads back as the same formula") {
  Random random(7);
  for (int trial = 0; trial < 2000; ++trial) {
    const Expression expression = parsed(random_formula(random, kTestNames));
    const auto [above, below] = to_fraction(expression, std::array{3.3, -5.1, 0.7});
    const std::string text = below.empty() ? above : fmt::format("({})/({})", above, below);
    const double value = evaluate(expression, std::array{3.3, -5.1, 0.7});
    CAPTURE(text);
    if (std::isfinite(value)) REQUIRE(near(worked(text), value, 1e-9 * (1 + std::abs(value))));
  }
}

TEST_CASE(
    "a formula is typeset with subscripts, Greek letters and only the brackets that it needs") {
  CHECK(on_one_line(parsed("((2*R)*tau_H) - (x - alpha)")) == "2 R τ_{H} − (x − α)");
  CHECK(to_fraction(parsed("x/(alpha*R)"), kTestNumbers).below == "10·0.5");
  CHECK(to_mathml(parsed("sqrt(x/2) < 1")) ==
        "<mi>sqrt</mi><mrow><mo>(</mo><mfrac><mrow><mi>x</mi></mrow><mrow><mn>2</mn></mrow></"
        "mfrac><mo>)</mo></mrow><mo>&lt;</"
        "mo><mn>1</mn>");
}

}  // namespace
}  // namespace lslab
