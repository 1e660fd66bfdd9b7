// libFuzzer's way in; `npm run fuzz` drives it.
#include <cstdlib>

#include "fuzz/parsers.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const char* const parser = std::getenv("LSLAB_PARSER");
  lslab::feed(parser != nullptr ? parser : "", {data, size});
  return 0;
}
