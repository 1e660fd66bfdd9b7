#include "experiment/link.h"
#include "labs/causal/engine/fit.h"
#include "support.h"

namespace lslab {
namespace {

std::array<Judgement, 6> judged(const std::string& table) {
  const Experiment experiment = parse_link("lab=causal&table=" + table);
  std::array<Judgement, 6> values;
  std::ranges::transform(experiment.lab->models(experiment), values.begin(), &ModelValue::value);
  return values;
}

void check_close(Judgement found, Judgement expected, double tolerance) {
  REQUIRE(found.has_value() == expected.has_value());
  CHECK(near(found.value_or(0), expected.value_or(0), tolerance));
}

}  // namespace

TEST_CASE("the six models, and where they are undefined") {
  constexpr std::nullopt_t kNone = std::nullopt;
  const std::vector<std::pair<std::string, std::array<Judgement, 6>>> expected{
      {"8,2,1,4", {0.763636, 0.843274, 0.727273, 0.6, 0.75, 0.8}},
      {"2,10,8,4", {0.295139, 0.182574, 0.1, -0.5, -0.75, 0.166667}},
      {"4,0,4,0", {0.666667, 0.707107, 0.5, 0, kNone, 1}},
      {"3,1,4,0", {0.525, 0.566947, 0.375, -0.25, -0.25, 0.75}},
      {"0,4,0,4", {0.333333, 0, 0, 0, 0, 0}},
      {"8,2,0,0", {0.8, 0.894427, 0.8, kNone, kNone, 0.8}},
      {"0,0,1,4", {0.5, 0, 0, kNone, kNone, kNone}},
      {"0,0,0,0", {0.5, 0, kNone, kNone, kNone, kNone}}};
  for (const auto& [table, values] : expected) {
    const std::string counts = table;
    CAPTURE(counts);
    for (std::size_t model = 0; model < values.size(); ++model)
      check_close(judged(counts).at(model), values.at(model), 1e-6);
  }
  for (const std::string table : {"1,2,3", "1,2,3,4,5", "1,2,3,-1", "1,2,3,x", "1,2,3,1e10"}) {
    CHECK(refusal([&] { judged(table); }).c_str() == doctest::Contains("four counts"));
  }
}

TEST_CASE("LS slides to 0.5 as the cause becomes rare, and to P(E|C) as it becomes common") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Table table;
    for (const auto cell : kCells) table.*cell = between(random, 1, 50);
    check_close(loosely_symmetric(with_share_of_cause(table, 1e-7)), 0.5, 1e-4);
    check_close(loosely_symmetric(with_share_of_cause(table, 1 - 1e-7)), conditional(table), 1e-4);
    check_close(biconditional(table.converse()), biconditional(table.inverse()), 1e-12);
  }
}

TEST_CASE("r squared against the 48 published ratings") {
  const std::vector<std::array<Judgement, 6>> expected{
      {0.829, 0.897, 0.860, 0.696, 0.739, 0.336},
      {0.930, 0.895, 0.956, 0.790, std::nullopt, 0.642},
      {0.968, 0.971, 0.977, 0.868, 0.969, 0.907},
      {0.910, 0.687, 0.782, 0.005, 0.148, 0.201},
      {0.719, 0.798, 0.882, std::nullopt, std::nullopt, 0.535}};
  const auto fits = fit_all(published_ratings());
  REQUIRE(fits.size() == expected.size());
  for (std::size_t study = 0; study < fits.size(); ++study) {
    for (std::size_t model = 0; model < built_in_models()->size(); ++model)
      check_close(fits[study].models.at(model).r2(), expected[study].at(model), 5e-4);
  }
}

TEST_CASE("r squared is undefined where it would mislead, and a falling line is never the best") {
  const auto fit = [](const std::string& rows) {
    return StudyFit(read_ratings(DataFiles("a,b,c,d,rating\n" + rows + "\n#lslab generative=*"))
                        .studies.front());
  };
  constexpr int kDeltaP = 3;
  CHECK_FALSE(
      fit("8,2,5,5,1\n5,5,2,8,2\n4,6,1,9,4").models[kDeltaP].line);  // 0.3, but for rounding
  CHECK(fit("8,2,5,5,1\n5,5,0,0,2\n4,6,2,9,4").models[kDeltaP].undefined_tables == 1);
  CHECK_FALSE(fit("8,2,5,5,1\n5,5,0,0,2\n4,6,2,9,4").models[kDeltaP].line);
  CHECK_FALSE(fit("8,2,5,5,0.1\n1,5,2,8,0.1\n4,1,1,9,0.1").models[0].line);
  const StudyFit backwards = fit("9,1,1,9,0\n5,5,5,5,50\n1,9,9,1,100");
  check_close(backwards.models[0].r2(), 1, 1e-9);
  CHECK_FALSE(backwards.leader);
  CHECK_FALSE(fit("9,1,1,9,90\n1,9,9,1,10").leader);
}

TEST_CASE("a model that lacks a table is fitted to the rest, and set beside the others there") {
  constexpr int kPower = 4;
  const ModelFit published = StudyFit(published_ratings().at(1)).models[kPower];
  CHECK(published.undefined_tables == 1);
  check_close(published.partial_r2(), 0.776, 5e-4);

  Study study = published_ratings().at(1);
  for (std::size_t i = 0; i < study.tables.size(); ++i)
    study.ratings[i] = causal_power(study.tables[i]).value_or(0.9);
  CHECK(StudyFit(study).best() == kPower);
}

}  // namespace lslab
