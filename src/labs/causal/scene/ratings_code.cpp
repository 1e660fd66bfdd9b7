#include "labs/causal/scene/ratings_code.h"

#include <algorithm>

namespace lslab {

namespace {

constexpr int kRatingBits = 7;

}  // namespace

std::optional<RatingsCode> RatingsCode::read(CodeBits bits) {
  RatingsCode code{.tag = bits.take(kTagBits)};
  code.ratings.resize(kRatings);
  for (int& rating : code.ratings) rating = bits.take(kRatingBits);
  return std::ranges::max(code.ratings) <= 100 ? std::optional(code) : std::nullopt;
}

std::string RatingsCode::text() const {
  CodeBits bits;
  bits.put(tag, kTagBits);
  for (const int rating : ratings) bits.put(rating, kRatingBits);
  return write_code(kLetter, bits);
}

}  // namespace lslab
