// English only.
#include "experiment/bare_link.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace lslab {
namespace {

constexpr std::array<std::string_view, 5> kBareKeys{"v", "lang", "lesson", "course", "projector"};

std::string key_of(const Pair& pair) { return lowercased(trimmed(pair.key)); }

}  // namespace

bool is_bare(const Pairs& pairs) {
  return std::ranges::all_of(
      pairs, [](const Pair& pair) { return std::ranges::count(kBareKeys, key_of(pair)) > 0; });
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
