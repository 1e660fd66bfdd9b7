// The columns of a file of ratings.
#pragma once

#include <array>

#include "core/file.h"
#include "labs/causal/engine/table_block.h"
#include "reading/common_uses.h"

namespace lslab {

// Places in `kRatingsUses`, after those of a, b, c and d.
enum RatingsUse : std::uint8_t {
  kRating = 4,
  kStudyUse,
  kRater,
  kWithCause,
  kWithoutCause,
  kTableCode
};

inline constexpr auto kRatingsUses = std::to_array<ColumnUse>(
    {{"a", N_("a: cause and effect"), " a n11 cella 原因あり結果あり ", ColumnUse::Form::kSum,
      true},
     {"b", N_("b: cause alone"), " b n10 cellb 原因あり結果なし ", ColumnUse::Form::kSum, true},
     {"c", N_("c: effect alone"), " c n01 cellc 原因なし結果あり ", ColumnUse::Form::kSum, true},
     {"d", N_("d: neither"), " d n00 celld 原因なし結果なし ", ColumnUse::Form::kSum, true},
     {"rating", N_("Rating"), " rating ratings meanrating 評定 評定値 平均評定 平均評定値 ",
      ColumnUse::Form::kOne, true},
     {"study", N_("Study"), " study studies experiment exp 研究 実験 ", ColumnUse::Form::kSeveral},
     kSubjectUse,
     {"with_cause", N_("a + b: all with the cause"), " withcause ", ColumnUse::Form::kSum, false,
      " b "},
     {"without_cause", N_("c + d: all without the cause"), " withoutcause ", ColumnUse::Form::kSum,
      false, " d "},
     {"table", N_("The table's name or code"), " ", ColumnUse::Form::kOne, false, " a b c d "}});

inline constexpr DataLayout kRatingsLayout{
    .name = "ratings",
    .title = N_("Ratings of causes"),
    .what_is_needed =
        N_("Ratings need the columns a, b, c, d and rating. The totals with_cause and "
           "without_cause may stand for b and d, or table for all four."),
    .uses = kRatingsUses,
    .fewest_named = 3,  // a sentence may hold an "a" and a "rating"
    .column_keys = " fill blank ",
    .other_keys = " table. preventive generative people formula param. ",
    .largest = kLargestFile,
    .also_takes = [](std::string_view text) { return read_table_block(text).has_value(); }};

}  // namespace lslab
