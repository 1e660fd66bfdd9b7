#include "experiment/link_checks.h"
#include "experiment/link.h"
#include "support.h"

namespace lslab {

TEST_CASE("a key that does nothing is named, and one that does something is not") {
  const auto notices = [](std::string_view link) {
    std::string all;
    for (const std::string& notice : idle_keys(parse_link(link), parse_pairs(link))) all += notice;
    return all;
  };
  CHECK(notices("a1=lsrl&Epsilon=0.1") == "epsilon has no effect: none of these agents has it.");
  CHECK(notices("lab=bandit&a1=ls&reference=0.7").starts_with("reference has no effect"));
  CHECK(notices("a1=lsrl&a1.alpha=0.3&alpha=0.01").ends_with("such as a1.alpha."));
  CHECK(notices("lab=bandit&a2.drain=0.3") == "a2.drain has no effect with these other settings.");
  CHECK(notices("lab=bandit&a6=rs&a6.reference=hunger&drain=0.3").empty());
  CHECK(notices("a1.alpha=0.3&alpha=0.01&epsilon=0.1&title=alpha").empty());
}

TEST_CASE("a # in a title of bare pairs starts no other link") {
  CHECK(to_link(parse_link("lab=bandit&title=C#&a1=egreedy")) == "#v=1&lab=bandit&a1=egreedy");
  for (const std::string start : {"lslab.html?workers=2", "https://example.org/a=b/", ""})
    CHECK(to_link(parse_link(start + "#runs=3")) == "#v=1&runs=3");
}

TEST_CASE("the link of a sweep or a tuning is not taken for its first experiment") {
  const auto why = [](std::string_view link) {
    return refusal([&] { check_one_experiment(view_keys(default_lab(), parse_pairs(link))); });
  };
  CHECK(why("over=alpha=1,2").c_str() == doctest::Contains("lslab sweep"));
  CHECK(why("view=tune&over=alpha=1,2").c_str() == doctest::Contains("lslab tune"));
  CHECK(why("view=tune&over=alpha=1,2&view=watch") == "no error");
}

}  // namespace lslab
