// Inputs that once broke a parser.
#include "fuzz/parsers.h"
#include "support.h"

namespace lslab {

TEST_CASE("a file that nests very deeply is refused") {
  const std::string nest = std::string(300'000, '[') + std::string(300'000, ']');
  for (const std::string start : {R"({"v":)", R"({"points":1,"link":)"})
    CHECK_FALSE(feed("file", start + nest + "}"));
}

}  // namespace lslab
