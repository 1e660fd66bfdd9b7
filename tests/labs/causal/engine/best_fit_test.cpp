// docs/causal.md quotes what `unit_tests -tc="how often a wrong model is named the best" --no-skip`
// prints.
#include <iostream>
#include <numbers>
#include <numeric>

#include "labs/causal/engine/fit.h"
#include "labs/causal/scene/participant.h"
#include "support.h"

namespace lslab {
namespace {

constexpr int kNoModel = -1;
constexpr int kTwoModels = -2;

double normal(Random& random) {
  const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
  return radius * std::cos(2 * std::numbers::pi * random.uniform());
}

// The model's values with a mean of 0 and a deviation of 1. Where it has none, people guess.
std::vector<double> standard_values(const std::vector<Table>& tables, int model) {
  std::vector<double> values;
  values.reserve(tables.size());
  for (const Table& table : tables)
    values.push_back(built_in_models()->at(model).judge(table).value_or(0.5));
  const double mean =
      std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  double variance = 1e-12;
  for (const double x : values)
    variance += (x - mean) * (x - mean) / static_cast<double>(values.size());
  for (double& x : values) x = (x - mean) / std::sqrt(variance);
  return values;
}

// What the ratings follow: a model, nothing, or LS and pARIs alike, so that neither is better.
std::vector<double> signal_of(const std::vector<Table>& tables, int truth) {
  if (truth >= 0) return standard_values(tables, truth);
  if (truth == kNoModel) return std::vector<double>(tables.size());
  std::vector<double> both = standard_values(tables, 0);
  std::ranges::transform(both, standard_values(tables, 2), both.begin(),
                         [](double x, double y) { return (x + y) / 2; });
  return both;
}

struct Shares {
  double right = 0;
  double wrong = 0;
  double wrong_leader = 0;
};

Shares simulate(const std::vector<Table>& tables, int truth, double noise, int trials) {
  Random random(1);
  const std::vector<double> signal = signal_of(tables, truth);
  Shares shares;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<double> ratings = signal;
    for (double& rating : ratings) rating += noise * normal(random);
    const StudyFit fit({{"", tables, ratings}});
    const auto is_wrong = [&](std::optional<int> model) {
      // A third model may truly be the nearest to a blend.
      return truth == kTwoModels ? model == 0 || model == 2 : model && model != truth;
    };
    shares.right += fit.best() == truth ? 1.0 / trials : 0;
    shares.wrong += is_wrong(fit.best()) ? 1.0 / trials : 0;
    shares.wrong_leader += is_wrong(fit.leader) ? 1.0 / trials : 0;
  }
  return shares;
}

// The published studies' tables, a participant's, and 40 at random.
std::vector<std::vector<Table>> designs() {
  std::vector<std::vector<Table>> all;
  for (const Study& study : published_ratings()) all.push_back(study.tables);
  all.emplace_back(Participant::tables().begin(), Participant::tables().end());
  Random random(1);
  for (Table& table : all.emplace_back(40)) {
    for (const auto cell : kCells) table.*cell = 1 + below(random, 30);
  }
  return all;
}

}  // namespace

TEST_CASE("a wrong model is seldom named the best, and the right one is where the data are clear") {
  for (const auto& tables : designs()) {
    for (int truth = kTwoModels; truth < std::ssize(*built_in_models()); ++truth) {
      CAPTURE(tables.size());
      CAPTURE(truth);
      CHECK(simulate(tables, truth, 0.3, 100).wrong <= (truth == kTwoModels ? 0.1 : 0.03));
    }
  }
  for (int truth = 0; truth < std::ssize(*built_in_models()); ++truth)
    CHECK(simulate(designs().back(), truth, 0.02, 20).right > 0.9);
}

TEST_CASE("how often a wrong model is named the best" * doctest::skip()) {
  std::cout << fmt::format(
      "tables  worst wrong: one model, noise, a tie  wrong leader  right at 0.1, 0.3\n");
  for (const auto& tables : designs()) {
    std::array<double, 3> worst{};
    std::array<double, 2> right{};
    double wrong_leader = 0;
    for (int truth = kTwoModels; truth < std::ssize(*built_in_models()); ++truth) {
      for (const double noise : {0.1, 0.3, 1.0}) {
        const Shares shares = simulate(tables, truth, noise, 4000);
        double& most = worst.at(truth >= 0 ? 0 : -truth);
        most = std::max(most, shares.wrong);
        CHECK(shares.wrong <= 0.06);
        if (truth >= 0 && noise < 1)
          right.at(noise < 0.2 ? 0 : 1) +=
              shares.right / static_cast<double>(built_in_models()->size());
        if (truth >= 0 && noise == 0.3)
          wrong_leader += shares.wrong_leader / static_cast<double>(built_in_models()->size());
      }
    }
    std::cout << fmt::format("{:6}  {:.4f} {:.4f} {:.4f}  {:.3f}  {:.3f} {:.3f}\n", tables.size(),
                             worst[0], worst[1], worst[2], wrong_leader, right[0], right[1]);
  }
}

}  // namespace lslab
