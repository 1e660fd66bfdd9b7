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

TEST_CASE("a pattern of columns may be given twice, or overlap another") {
  CHECK(feed("ratings",
             "r8-2-1-4,r4-4-4-4\n70,30\n#lslab rating=r*\n#lslab rating=r*\n#lslab table=*"));
  CHECK_FALSE(
      feed("choices", "c1,c2,r3\n1,2,1\n#lslab choice=c*\n#lslab reward=r*\n#lslab block=**"));
}

}  // namespace lslab
