#include "experiment/bare_link.h"

#include <algorithm>

#include "experiment/view_keys.h"

namespace lslab {
namespace {

std::string key_of(const Pair& pair) { return tidied(pair).key; }

}  // namespace

bool is_bare(const Pairs& pairs) {
  return std::ranges::all_of(
      pairs, [](const Pair& pair) { return key_of(pair) == "v" || is_reading_key(key_of(pair)); });
}

Pairs unless_bare_lesson(Pairs pairs) {
  if (is_bare(pairs) && std::ranges::count(pairs, "lesson", key_of) > 0) {
    throw InputError(
        "This link names a lesson and no experiment. Open it in the page, close the lesson, and "
        "copy the link again.");
  }
  return pairs;
}

}  // namespace lslab
