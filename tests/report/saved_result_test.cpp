#include "report/saved_result.h"

#include <sstream>

#include "experiment/link.h"
#include "experiment/merge.h"
#include "report/figures.h"
#include "report/json.h"
#include "report/result_text.h"
#include "report/tables.h"
#include "support.h"

namespace lslab {
namespace {

Batch read_back(const std::string& json) {
  std::istringstream stream(json);
  return read_saved_result(stream).batches.at(0);
}

std::string json_of(const std::string& link) { return result_json(run_batch(parse_link(link), 1)); }

Part part(const std::string& keys, int first, int runs) {
  return {std::to_string(first), read_back(json_of(keys + "&first_run=" + std::to_string(first) +
                                                   "&runs=" + std::to_string(runs)))};
}

}  // namespace

TEST_CASE("parts merge through their files to exactly the whole, however they are cut") {
  Random random(1);
  for (const std::string keys : {"preset=figure7&episodes=4", "lab=mountaincar&episodes=3&alpha=2",
                                 "lab=bandit&steps=700&arms=random:3", "lab=gridworld&steps=150"}) {
    CAPTURE(keys);
    std::vector<Part> parts;
    int end = 3;
    for (int runs = 0; parts.size() < 4; end += runs)
      parts.push_back(part(keys, end, runs = 1 + below(random, 5)));
    shuffle(parts, random);
    const Batch whole =
        run_batch(parse_link(keys + "&first_run=3&runs=" + std::to_string(end - 3)), 2);
    const Batch merged = merge(parts);
    CHECK(result_json(merged) == result_json(whole));
    CHECK(result_csv(merged) == result_csv(whole));
    CHECK(curves_svg(merged, {}, nullptr, "") == curves_svg(whole, {}, nullptr, ""));
  }
}

TEST_CASE("parts that do not make one whole are refused") {
  const auto refused = [](const Part& other) {
    return refusal([&] { merge({part("episodes=2", 0, 4), other}); });
  };
  CHECK(refused(part("episodes=2", 6, 2)) ==
        R"(No part has runs 4 to 5, between "0" and "6". Run first_run=4 runs=2.)");
  CHECK(refused(part("episodes=2", 3, 2)) == R"("0" and "3" both have run 3.)");
  CHECK(refused(part("episodes=2&a2.alpha=1", 4, 2)).c_str() ==
        doctest::Contains("a2.alpha is 0.1 in one and 1 in the other"));
  CHECK(refused(part("episodes=2&seed=2", 4, 2)).c_str() == doctest::Contains("seed is 1"));
}

TEST_CASE("a result that was cut short or edited is refused") {
  const std::string json = json_of("episodes=2&runs=2&first_run=4");
  const auto edited = [&](std::string_view from, std::string_view to) {
    return refusal([&] { read_back(std::string(json).replace(json.find(from), from.size(), to)); });
  };
  CHECK(refusal([&] { read_back(json.substr(0, 400)); }).c_str() == doctest::Contains("cut short"));
  CHECK(edited(R"("sums":"2 )", R"("sums":"2 1)").c_str() == doctest::Contains("damaged"));
  CHECK(edited("first_run=4", "first_run=6").c_str() == doctest::Contains("do not fit"));
  CHECK(edited(R"("engine":1)", R"("engine":99)").c_str() == doctest::Contains("engine 99"));
  CHECK(edited(R"("link")", R"("lynx")").c_str() == doctest::Contains("not a result"));
}

}  // namespace lslab
