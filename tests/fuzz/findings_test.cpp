// Inputs that once broke a parser.
#include "fuzz/parsers.h"
#include "support.h"

namespace lslab {

TEST_CASE("a file that nests very deeply is refused") {
  const std::string nest = std::string(300'000, '[') + std::string(300'000, ']');
  for (const std::string start : {R"({"v":)", R"({"points":1,"link":)"})
    CHECK_FALSE(feed("file", start + nest + "}"));
}

TEST_CASE("a value that ends in a mark keeps it in its link") {
  CHECK(feed("file", R"({"view": "sweep", "over": "alpha=0.1,1."})"));
  CHECK(feed("link", "lesson=1.&runs=2"));
}

}  // namespace lslab
