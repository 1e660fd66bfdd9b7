#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "experiment/link.h"
#include "labs/causal/engine/causal_lab.h"
#include "labs/causal/engine/model_list.h"
#include "labs/causal/pictures/results.h"
#include "support.h"

namespace lslab {
namespace {

TEST_CASE("each model's formula gives its value, and is undefined where it is") {
  const Lab& lab = lab_named("causal");
  Random random(8);
  for (int model = 0; model < std::ssize(*built_in_models()); ++model) {
    const CausalModel& own = built_in_models()->at(model);
    REQUIRE(lab.ideas[model].name == own.key);
    const CausalModel typed =
        causal_models(parse_link("lab=causal&" + std::string(lab.ideas[model].keys)).values)
            ->back();
    for (int trial = 0; trial < 300; ++trial) {
      // With no case of the cause, LS is taken as 0.5.
      const Table table{1.0 * below(random, 4), (model == 0 ? 1.0 : 0.0) + below(random, 4),
                        1.0 * below(random, 4), 1.0 * below(random, 4)};
      CAPTURE(std::string(own.key) + " at " + to_text(table));
      REQUIRE(near(typed.judge(table).value_or(9), own.judge(table).value_or(9), 1e-12));
    }
  }
}

TEST_CASE("a typed formula joins the fit, with its parameters") {
  const std::string ratings = "a,b,c,d,rating\n8,2,1,4,70\n4,4,4,4,35\n2,6,0,8,30\n5,1,9,2,40\n";
  const auto r2 = [&](const std::vector<std::string>& answers) {
    return nlohmann::json::parse(
        fit_ratings(DataFiles(ratings, answers), {}).json())["studies"][0]["r2"];
  };
  const auto both = r2({"formula=a/(a + b + k*c)", "param.k=1"});
  CHECK(both["formula"] == both["paris"]);
  CHECK_FALSE(r2({}).contains("formula"));
  CHECK(refusal([&] { r2({"formula=a/e"}); }).find("a/»e«") != std::string::npos);
}

}  // namespace
}  // namespace lslab
