#include "report/json.h"

#include "core/file.h"
#include "experiment/episodic_lab.h"
#include "experiment/link.h"
#include "experiment/random_experiment.h"
#include "report/experiment_file.h"
#include "report/tables.h"

namespace lslab {

TEST_CASE("any experiment gives finite numbers, and its result file opens as that experiment") {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    Experiment experiment = random_experiment(random);
    experiment.values.set(kRuns, 2.0);
    experiment.values.set(kEpisodes, 5.0);
    experiment.values.set(kMaxSteps, 1.0 + below(random, 100));
    CAPTURE(to_link(experiment));
    const std::string json = result_json(run_batch(experiment, 1));
    for (auto at = json.find("null"); at != std::string::npos; at = json.find("null", at + 1))
      REQUIRE(json.substr(0, at).ends_with(R"("better":)"));  // which is how JSON would write a NaN
    const Experiment opened = resolve(pairs_from_json(json));
    REQUIRE(opened.values == experiment.values);
    REQUIRE(opened.agents == experiment.agents);
  }
}

TEST_CASE("a file that is not an experiment is refused with the cause") {
  const auto why = [](std::string_view text) {
    return refusal([&] { resolve(pairs_from_json(text)); });
  };
  CHECK(why(R"({"runs": 4,})").c_str() == doctest::Contains("line 1, column 12"));
  CHECK(why("[1]").c_str() == doctest::Contains("one JSON object"));
  CHECK(why(R"({"runs": [4]})").c_str() == doctest::Contains(R"("runs" cannot be an array)"));
  CHECK(why(R"({"runs": null})").c_str() == doctest::Contains(R"(runs cannot be "null")"));
  CHECK(why(std::string(kLargestFile + 1, ' ')).c_str() == doctest::Contains("10 MB"));
  CHECK(why("\xef\xbb\xbf{\"Runs\": \"4\", \"v\": 1.0}") == "no error");
}

TEST_CASE("a share is never rounded to none or all") {
  CHECK(percent(0) == "0%");
  CHECK(percent(0.001) == "<1%");
  CHECK(percent(0.999) == ">99%");
  CHECK(percent(1) == "100%");
}

}  // namespace lslab
