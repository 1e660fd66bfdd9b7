#include "core/file.h"
#include "experiment/link.h"
#include "labs/causal/engine/fit.h"
#include "support.h"

namespace lslab {
namespace {

PerModel<Judgement> judged(const std::string& table) {
  const Experiment experiment = parse_link("lab=causal&table=" + table);
  PerModel<Judgement> values;
  std::ranges::transform(experiment.lab->models(experiment), values.begin(), &ModelValue::value);
  return values;
}

void check_close(Judgement found, Judgement expected, double tolerance) {
  REQUIRE(found.has_value() == expected.has_value());
  CHECK(near(found.value_or(0), expected.value_or(0), tolerance));
}

template <class T>
T one_of(Random& random, std::initializer_list<T> options) {
  return options.begin()[below(random, options.size())];
}

// As one of many spreadsheets, or people, might write it.
std::string saved_somehow(const std::vector<Study>& studies, Random& random) {
  const char separator = one_of(random, {',', ';', '\t'});
  const bool decimal_comma = below(random, 2) == 0;
  const bool quoted = below(random, 2) == 0 || (decimal_comma && separator == ',');
  const std::string end = one_of(random, {"\n", "\r\n", "\r"});
  const std::string empty_row =
      one_of(random, {end, std::string(3, separator) + end, std::string()});
  std::array order{0, 1, 2, 3, 4, 5, 6};
  for (int i = 1; i < 7; ++i) std::swap(order.at(i), order.at(random.below(i + 1)));

  std::string text = one_of<std::string>(random, {"", "\xef\xbb\xbf"}) +
                     one_of<std::string>(random, {"", "Ratings; a, b and c" + end}) + empty_row;
  const auto write = [&](const std::array<std::string, 7>& cells) {
    for (const int column : order)
      text += (quoted ? '"' + cells.at(column) + '"' : " " + cells.at(column)) + separator;
    text += end + empty_row;
  };
  write({"A", "b", " c", "D ", "RATING", "Study", "notes"});
  for (const Study& study : studies) {
    for (std::size_t row = 0; row < study.ratings.size(); ++row) {
      const auto [a, b, c, d] = study.tables[row];
      std::string rating = to_text(study.ratings[row]);
      if (decimal_comma) std::ranges::replace(rating, '.', ',');
      write({to_text(a), to_text(b), to_text(c), to_text(d), rating, study.name,
             quoted ? "a \"\"long\"\"\nnote" : ""});
    }
  }
  return text;
}

std::string why_not(const std::string& rows) {
  return refusal([&] { read_ratings(rows); });
}

}  // namespace

TEST_CASE("the six models, and where they are undefined") {
  constexpr std::nullopt_t kNone = std::nullopt;
  const std::vector<std::pair<std::string, PerModel<Judgement>>> expected{
      {"8,2,1,4", {0.763636, 0.843274, 0.727273, 0.6, 0.75, 0.8}},
      {"2,10,8,4", {0.295139, 0.182574, 0.1, -0.5, -0.75, 0.166667}},
      {"4,0,4,0", {0.666667, 0.707107, 0.5, 0, 0, 1}},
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
  const std::vector<PerModel<Judgement>> expected{
      {0.829, 0.897, 0.860, 0.696, 0.739, 0.336},
      {0.930, 0.895, 0.956, 0.790, 0.757, 0.642},
      {0.968, 0.971, 0.977, 0.868, 0.969, 0.907},
      {0.910, 0.687, 0.782, 0.005, 0.148, 0.201},
      {0.719, 0.798, 0.882, std::nullopt, std::nullopt, 0.535}};
  const auto fits = fit_all(published_ratings());
  REQUIRE(fits.size() == expected.size());
  for (std::size_t study = 0; study < fits.size(); ++study) {
    for (std::size_t model = 0; model < kCausalModels.size(); ++model)
      check_close(fits[study].models.at(model).r2(), expected[study].at(model), 5e-4);
  }
}

TEST_CASE("r squared is undefined where it would mislead, and a falling line is never the best") {
  const auto fit = [](const std::string& rows) {
    return StudyFit(read_ratings("a,b,c,d,rating\n" + rows).front());
  };
  constexpr int kDeltaP = 3;
  CHECK_FALSE(
      fit("8,2,5,5,1\n5,5,2,8,2\n4,6,1,9,4").models[kDeltaP].line);  // 0.3, but for rounding
  CHECK(fit("8,2,5,5,1\n5,5,0,0,2\n4,6,2,9,4").models[kDeltaP].undefined_rows == 1);
  CHECK_FALSE(fit("8,2,5,5,1\n5,5,0,0,2\n4,6,2,9,4").models[kDeltaP].line);
  CHECK_FALSE(fit("8,2,5,5,0.1\n1,5,2,8,0.1\n4,1,1,9,0.1").models[0].line);
  const StudyFit backwards = fit("9,1,1,9,0\n5,5,5,5,50\n1,9,9,1,100");
  check_close(backwards.models[0].r2(), 1, 1e-9);
  CHECK_FALSE(backwards.best());
  CHECK_FALSE(fit("9,1,1,9,90\n1,9,9,1,10").best());
  CHECK(fit("9,1,1,9,90\n5,5,5,5,50\n1,9,9,1,10").is_best(kDeltaP));
}

TEST_CASE("ratings read the same however they were saved") {
  Random random(1);
  const auto studies = published_ratings();
  for (int trial = 0; trial < 200; ++trial) {
    const std::string text = saved_somehow(studies, random);
    CAPTURE(text);
    REQUIRE(read_ratings(text) == studies);
  }
  CHECK(read_ratings("a  b c d rating\n１ 2  3 4 −5\n# the end").front() ==
        Study{"All rows", {{1, 2, 3, 4}}, {-5}});
  CHECK(read_ratings("study,a,b,c,d,rating\nOne\u00a0x,1,2,3,4,5\nONE x,1,2,3,4,6").size() == 1);
}

TEST_CASE("a mark that may group thousands is a decimal only where the file says so") {
  const auto first_count = [](const std::string& rows) {
    return read_ratings("a;b;c;d;rating\n" + rows).front().tables[0].a;
  };
  CHECK(first_count("1,250;1;1;1;0,5") == 1.25);
  CHECK(first_count("1.250;1;1;1;0.5") == 1.25);
  CHECK(first_count("1;1;1;1;68,125") == 1);
  for (const std::string rows :
       {"1,250;1;1;1;5", "1.250;1;1;1;5", "1.250;1;1;1;0,5", "1,250;1;1;1;0.5"}) {
    CHECK(refusal([&] { first_count(rows); }).c_str() == doctest::Contains("may group thousands"));
  }
}

TEST_CASE("bad ratings are refused with the row, the column and the cause") {
  const std::string top = "Title\n\nstudy,a,b,c,d,rating\nx,1,2,3,4,5\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, const char*>>{
           {top + "x,1,2,three,4,5", R"(Row 5, column c: "three" is not a plain number.)"},
           {top + "x,1,-2,3,4,5", R"(Row 5, column b: "-2" is negative)"},
           {top + "x,,2,3,4,5\nx,1,,3,4,5", "column a: the cell is empty. Row 6, column b"},
           {top + "x,1,2,3,4,NaN", "Row 5, column rating"},
           {top + "x,1,2,3,4,1e300", "past the limit"},
           {top + "x,1,2,3", "Row 5, column d: the cell is empty."},
           {top + ",1,2,3,4,5", "Row 5, column study: the cell is empty"},
           {top + "x,1,2,3,4,5,5", "Row 5, column 7: the header has only 6 columns"},
           {top + "Total,1,2,3,4,5", "marks a summary"},
           {top + "\"x,1,2,3,4,5", "Row 5 opens a quotation mark"},
           {"a,b,c,d,score\n1,2,3,4,5", "The header in row 1 has no column rating."},
           {"a,b,c,d,rating,A\n1,2,3,4,5,6", "column a: two columns have this name"},
           {"1,2,3,4,5", "There is no header row"},
           {"a,b,c,d,rating\n\n", "There are no ratings"},
           {"\xff\xfe", "UTF-8"},
           {std::string(kLargestFile + 1, ' '), "10 MB"}}) {
    CHECK(why_not(text).c_str() == doctest::Contains(message));
  }
}

}  // namespace lslab
