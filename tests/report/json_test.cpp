#include "report/json.h"

#include "core/file.h"
#include "experiment/link.h"
#include "report/experiment_file.h"
#include "report/tables.h"
#include "support.h"

namespace lslab {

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
