#include "labs/causal/engine/summary_rows.h"

#include <algorithm>
#include <cstdint>

namespace lslab {
namespace {

enum class Likeness : std::uint8_t { kNone, kPossible, kSure };

// Whether `shown` is `exact`, to as many decimals as it has.
bool rounds_from(double shown, double exact) {
  const double error = std::abs(shown - exact);
  for (double scale = 1; error > 1e-6; scale *= 10) {
    if (error * scale > 0.501) return false;
    if (std::abs(shown * scale - std::round(shown * scale)) < 1e-6) break;
  }
  return true;
}

bool has_whole_counts(const Row& row) {
  return std::ranges::all_of(std::span(row.values).first(kRating),
                             [](double count) { return count == std::floor(count); });
}

// Rows that a summary might be of.
class Block {
 public:
  void add(const Row& row) {
    ++rows_;
    rated_ += row.has_rating() ? 1 : 0;
    whole_ &= has_whole_counts(row);
    for (std::size_t i = 0; i < (row.has_rating() ? sums_.size() : kRating); ++i)
      sums_.at(i) += row.values.at(i);
  }

  // A design may well hold a table that is the sum of two others, or the mean of them all.
  [[nodiscard]] Likeness likeness(const Row& row) const {
    if (rows_ < 2) return Likeness::kNone;
    bool total = true;
    bool near_total = true;  // as when a row was added or changed later
    bool mean = true;
    for (std::size_t i = 0; i < kRating; ++i) {
      const double gap = std::abs(row.values.at(i) - sums_.at(i));
      total &= gap <= 1e-6;
      near_total &= gap <= 0.3 * sums_.at(i);
      mean = mean && rounds_from(row.values.at(i), sums_.at(i) / rows_);
    }
    if (!near_total && !mean) return Likeness::kNone;
    const double rating = row.values[kRating];
    const bool mean_rating =
        !row.has_rating() || rounds_from(rating, sums_[kRating] / std::max(rated_, 1));
    const bool summed_rating = row.has_rating() && rounds_from(rating, sums_[kRating]);
    if (total && (mean_rating || summed_rating)) {
      // Two rows' ratings may agree with a third by chance, but seldom add up to it.
      return rows_ > 2 || !mean_rating ? Likeness::kSure : Likeness::kPossible;
    }
    if (mean && mean_rating && whole_ && !has_whole_counts(row)) return Likeness::kSure;
    return rows_ > 2 && (near_total || mean_rating) ? Likeness::kPossible : Likeness::kNone;
  }

 private:
  std::array<double, kRating + 1> sums_{};
  int rows_ = 0;
  int rated_ = 0;
  bool whole_ = true;
};

// Sets each row against those before it: all of them, and those since the last summary or change of
// study. Leaves out the sure summaries, and adds the possible ones to `in_doubt`.
void mark_summaries(std::span<Row* const> rows, const DataRows& file, std::vector<Row*>& in_doubt) {
  constexpr std::size_t kLongestFooter = 4;
  const bool downwards = !rows.empty() && rows.front()->number < rows.back()->number;
  Block all;
  Block latest;
  int latest_study = -1;
  bool after_summary = false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Row& row = *rows[i];
    const bool ends_study = i + 1 == rows.size() || rows[i + 1]->study != row.study;
    Likeness likeness = std::max(all.likeness(row), latest.likeness(row));
    // Within a study, a weak likeness is most often chance.
    if (likeness == Likeness::kPossible && !ends_study && !row.odd_label)
      likeness = Likeness::kNone;
    // A footer may go on to medians or deviations.
    const bool starts_study = !ends_study && row.study != latest_study;
    if (downwards && i + kLongestFooter >= rows.size() &&
        (row.odd_label || (after_summary && !starts_study)))
      likeness = std::max(likeness, Likeness::kPossible);
    if (row.left_out == LeftOut::kSummary) likeness = Likeness::kSure;

    if (likeness == Likeness::kNone || file.is_answered("keep", row.number)) {
      if (after_summary || row.study != latest_study) latest = {};
      all.add(row);
      latest.add(row);
      latest_study = row.study;
      after_summary = false;
      continue;
    }
    after_summary = true;
    if (likeness == Likeness::kPossible) {
      in_doubt.push_back(&row);
    } else if (row.left_out != LeftOut::kAsked) {
      row.left_out = LeftOut::kSummary;
    }
  }
}

}  // namespace

void leave_out_summaries(std::span<Row> rows, const DataRows& file) {
  std::vector<Row*> order;
  for (Row& row : rows) {
    if (row.left_out != LeftOut::kComment) order.push_back(&row);
  }
  std::vector<Row*> in_doubt;
  mark_summaries(order, file, in_doubt);
  std::ranges::reverse(order);  // a total may also stand above its rows
  mark_summaries(order, file, in_doubt);

  std::erase_if(in_doubt, [](const Row* row) { return row->left_out.has_value(); });
  if (in_doubt.empty() || file.answers.has("keep", "*")) return;
  const int row = in_doubt.front()->number;
  std::vector choices{file.choice_to_skip(row),
                      choice(N_("Keep it as data"), "keep", file.row_name(row))};
  if (in_doubt.size() > 2) choices.push_back(choice(N_("Keep all such rows"), "keep", "*"));
  throw Question(Question::kRow,
                 tr("Row {} may be a total, a mean or another summary of other rows. Is it data?",
                    file.row_name(row)),
                 std::move(choices));
}

}  // namespace lslab
