#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/statistics.h"
#include "experiment/experiment.h"

namespace lslab {

// What one agent's finished runs add up to. The sums are of whole numbers, so tallies of parts
// merge to the same bits in any order.
class Tally {
 public:
  // With room for `runs` runs from `first_run` on.
  Tally(const Experiment& experiment, int first_run, int runs);
  Tally(const Experiment& experiment, CurveShape shape, int first_run, int runs);

  void add(int run, const RunRecord& record);
  // `part` must be complete, and its runs within this tally's.
  void merge(const Tally& part);

  // All that a complete tally holds, to pass to one with the same room: from a worker to the page,
  // or through a file. `load` returns whether the words are as they were written.
  [[nodiscard]] std::vector<std::uint64_t> words() const;
  [[nodiscard]] bool load(std::span<const std::uint64_t> words);
  [[nodiscard]] std::string bytes() const;
  void load_bytes(std::string_view bytes);

  // These three need at least one run. `measure` counts among the lab's.
  [[nodiscard]] Estimate headline() const { return overall(0); }
  [[nodiscard]] Estimate overall(int measure) const;
  [[nodiscard]] Estimate at(int measure, int point) const;

  // The headline measure over the last fifth of the curve's points.
  [[nodiscard]] Estimate final() const;
  // Where a run's headline figure may lie, and where it can.
  [[nodiscard]] Interval extremes() const { return extremes(0, 0, shape_.points); }
  [[nodiscard]] Interval possible() const { return possible(0, shape_.length); }

  [[nodiscard]] const CurveShape& shape() const { return shape_; }
  [[nodiscard]] int runs() const { return static_cast<int>(counts_.runs); }
  // Each run's own figure for a measure.
  [[nodiscard]] std::vector<double> by_run(int measure) const;
  // The same for `final`.
  [[nodiscard]] std::vector<double> final_by_run() const;
  [[nodiscard]] std::uint64_t timed_out_in(int place) const { return totals_.back().at(place) / 2; }
  [[nodiscard]] bool diverged_in(int place) const { return totals_.back().at(place) % 2 != 0; }
  [[nodiscard]] int final_periods() const {
    return shape_.length - shape_.before(first_final_point());
  }
  [[nodiscard]] std::uint64_t digest() const { return counts_.digest; }
  [[nodiscard]] std::uint64_t steps() const { return counts_.steps; }
  [[nodiscard]] std::uint64_t timed_out() const { return counts_.timed_out; }
  [[nodiscard]] double timed_out_share() const;
  [[nodiscard]] int diverged() const { return static_cast<int>(counts_.diverged); }
  [[nodiscard]] std::uint64_t not_finite() const { return counts_.not_finite; }
  [[nodiscard]] double not_finite_share() const;

 private:
  struct Counts {
    std::uint64_t runs = 0;
    std::uint64_t digest = 0;
    std::uint64_t steps = 0;
    std::uint64_t timed_out = 0;
    std::uint64_t diverged = 0;
    std::uint64_t not_finite = 0;
  };

  // Each measure has its points, and then its totals over whole runs.
  [[nodiscard]] std::size_t index(int measure, int point) const;
  [[nodiscard]] int first_final_point() const { return shape_.points * 4 / 5; }
  [[nodiscard]] std::vector<double> figures(std::size_t row, int measure, int periods) const;
  // What a sum over so many periods is divided by.
  [[nodiscard]] double divisor(int measure, int periods) const;
  [[nodiscard]] Summary summary(int measure, int point) const;
  [[nodiscard]] Interval possible(int measure, int periods) const;
  // Of a figure that is made of the points from `first` to just before `end`.
  [[nodiscard]] Interval extremes(int measure, int first, int end) const;
  void find_extremes() const;

  std::span<const Measure> measures_;
  std::vector<Interval> possible_;  // by measure
  CurveShape shape_;
  int first_run_;
  Counts counts_;
  std::vector<Moments> sums_;
  // By run: a row for each measure, one for the headline's last fifth, and one with twice the
  // time-outs, plus 1 if it diverged.
  std::vector<std::vector<std::uint64_t>> totals_;
  bool fails_unannounced_;
  // For each measure, the sums of its extremes over the periods before each point. They are found
  // when first needed, and dropped when a run is added.
  mutable std::vector<Interval> extremes_before_;
};

// Computes a chunk.
Tally tally_of(const Experiment& experiment, Chunk chunk);

}  // namespace lslab
