// docs/causal.md quotes what `unit_tests -tc="how often the interval*" --no-skip` prints.
#include <iostream>
#include <numbers>

#include "core/question.h"
#include "labs/causal/engine/bayes_models.h"
#include "labs/causal/engine/fit.h"
#include "labs/causal/engine/r2_interval.h"
#include "labs/causal/engine/rescorla_wagner.h"
#include "support.h"

namespace lslab {
namespace {

// The models as their papers write them, summed over a plain grid of w0 and w1.
std::pair<double, double> support_and_power(const Table& t, bool prevents) {
  constexpr int kSide = 300;
  std::array<double, 4> sums{};
  for (int i = 0; i < kSide; ++i) {
    for (int j = 0; j < kSide; ++j) {
      const double w0 = (i + 0.5) / kSide;
      const double w1 = (j + 0.5) / kSide;
      const auto likelihood = [&](double p) {
        return std::pow(p, t.a) * std::pow(1 - p, t.b) * std::pow(w0, t.c) * std::pow(1 - w0, t.d);
      };
      const double linked = likelihood(prevents ? w0 * (1 - w1) : w0 + w1 - w0 * w1);
      const double prior =
          std::exp(-5 * ((prevents ? 1 - w0 : w0) + 1 - w1)) + std::exp(-5 * (1 - w0 + w1));
      sums = {sums[0] + linked, sums[1] + likelihood(w0), sums[2] + linked * prior * w1,
              sums[3] + linked * prior};
    }
  }
  return {std::log(sums[0] / sums[1]), sums[2] / sums[3]};
}

// The share of studies whose interval holds the true r². Values are even, and noise is normal.
double coverage(int tables, double r2, int studies) {
  Random random(1);
  int held = 0;
  for (int study = 0; study < studies; ++study) {
    std::vector<double> values(tables);
    std::vector<double> ratings(tables);
    for (int i = 0; i < tables; ++i) {
      values[i] = between(random, -1, 1) * std::numbers::sqrt3;
      const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
      ratings[i] = std::sqrt(r2) * values[i] +
                   std::sqrt(1 - r2) * radius * std::cos(between(random, 0, 2 * std::numbers::pi));
    }
    const auto [low, high] = r2_interval(values, ratings).value();
    held += low <= r2 && r2 <= high ? 1 : 0;
  }
  return 1.0 * held / studies;
}

std::vector<Study> studies_in(const std::string& text,
                              const std::vector<std::string>& answers = {}) {
  return read_ratings(DataFiles(text, answers)).studies;
}

}  // namespace

TEST_CASE("causal support and SS power agree with a plain sum, and stay finite at any size") {
  for (const Table table :
       {Table{8, 0, 0, 8}, {6, 2, 4, 4}, {2, 10, 9, 3}, {0, 0, 3, 1}, {2.5, 0, 8, 0}}) {
    for (const Direction direction : {Direction::kGenerative, Direction::kPreventive}) {
      const auto [support, power] = support_and_power(table, direction == Direction::kPreventive);
      CHECK(near(causal_support(table, direction).value(), support, 0.005));
      CHECK(near(ss_power(table, direction).value(), power, 0.002));
    }
  }
  const Table huge{8e8, 2e8, 4e8, 6e8};
  CHECK(near(ss_power(huge, Direction::kGenerative).value(), causal_power(huge).value(), 1e-4));
  CHECK(near(ss_power(huge.opposite(), Direction::kBoth).value(),
             causal_power(huge.opposite()).value(), 1e-4));
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Table table;
    for (const auto cell : kCells)
      table.*cell = std::array{0.0, 0.5, 7.0, 1e4, kLargestCount}.at(below(random, 5));
    CAPTURE(fmt::format("{} {} {} {}", table.a, table.b, table.c, table.d));
    REQUIRE(causal_support(table, Direction::kBoth));
    REQUIRE(std::abs(ss_power(table, Direction::kBoth).value()) <= 1);
  }
}

TEST_CASE("Rescorla-Wagner is the mean of trials drawn at random, and tends to delta P") {
  Random random(1);
  double sum = 0;
  for (int run = 0; run < 20'000; ++run) {
    double cause = 0;
    double context = 0;
    for (int trial = 0; trial < 12; ++trial) {
      const int drawn = random.below(12);  // of 6, 2, 3 and 1 cases
      const double error =
          (drawn < 6 || (drawn >= 8 && drawn < 11) ? 1 : 0) - context - (drawn < 8 ? cause : 0);
      cause += drawn < 8 ? 0.3 * error : 0;
      context += 0.15 * error;
    }
    sum += cause;
  }
  CHECK(near(rescorla_wagner({6, 2, 3, 1}).value(), sum / 20'000, 0.005));
  CHECK(near(rescorla_wagner({800, 200, 100, 400}).value(), 0.6, 1e-9));
}

TEST_CASE("ratings of prevention are fitted as those of causing the effect's absence") {
  const std::string causing = "a,b,c,d,rating\n9,1,1,9,85\n7,3,4,6,40\n5,5,5,5,20\n8,2,0,10,75";
  const std::string preventing = "b,a,d,c" + causing.substr(7);
  CHECK_THROWS_AS(studies_in(preventing), Question);
  const StudyFit one(studies_in(causing).front());
  const StudyFit other(studies_in(preventing, {"preventive=*"}).front());
  for (std::size_t model = 0; model < one.models.size(); ++model)
    CHECK(one.models[model].r() == other.models[model].r());
  CHECK(studies_in("study,a,b,c,d,rating\nPreventive,1,9,9,1,80").front().direction ==
        Direction::kPreventive);
  CHECK(studies_in("a,b,c,d,rating\n1,9,9,1,-80\n9,1,1,9,80").front().direction ==
        Direction::kBoth);
}

TEST_CASE("cells may be counts with totals, sums, codes, or side by side in a person's row") {
  const auto tables = [](const std::string& text, const std::vector<std::string>& answers) {
    const Study study = studies_in(text, answers).front();
    return std::pair(study.tables, study.ratings);
  };
  const auto expected = tables("a,b,c,d,rating\n8,2,1,4,70\n4,4,4,4,30", {});
  CHECK(tables("x,y,n,c,m,rating\n5,3,10,1,5,70\n4,0,8,4,8,30",
               {"a=x+y", "with_cause=n", "without_cause=m"}) == expected);
  CHECK(tables("cond,rating\n8_2_1_4,70\nflat,30", {"table=cond", "table.flat=4,4,4,4"}) ==
        expected);
  CHECK(tables("subject,r8-2-1-4,r4-4-4-4\nx,60,30\ny,80,", {"rating=r*", "table=*"}) == expected);
  CHECK(tables("a1,b1,c1,d1,rating1,a2,b2,c2,d2,rating2\n8,2,1,4,70,4,4,4,4,30", {}) == expected);
  CHECK(refusal([&] { tables("cond,rating\n44_04,70", {"table=cond"}); }) ==
        R"(Which table is "44_04"?)");
  CHECK(refusal([&] { tables("a,n,c,d,rating\n8,5,1,4,70", {"with_cause=n"}); }).c_str() ==
        doctest::Contains("less than its part"));
}

TEST_CASE("the interval of r squared holds the truth") { CHECK(coverage(8, 0.8, 100) >= 0.92); }

TEST_CASE("how often the interval of r squared holds the truth" * doctest::skip()) {
  for (const int tables : {5, 8, 15, 40}) {
    for (const double r2 : {0.1, 0.5, 0.9})
      std::cout << fmt::format("{:3} tables, r2 {}: {:.3f}\n", tables, r2,
                               coverage(tables, r2, 1000));
  }
}

}  // namespace lslab
