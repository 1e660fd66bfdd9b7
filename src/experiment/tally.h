#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/statistics.h"
#include "experiment/lab.h"

namespace lslab {

struct Estimate {
  double mean = 0;
  std::optional<Interval> ci95;
};

// What one agent's finished runs add up to, in whatever order they arrive.
class Tally {
 public:
  Tally(CurveShape shape, int first_run, int runs);

  void add(int run, const RunRecord& record);

  // These three need at least one run.
  [[nodiscard]] Estimate headline() const;
  [[nodiscard]] Estimate at(int point) const;
  [[nodiscard]] Estimate running_mean_at(int point) const;  // as in the paper's Figure 7

  [[nodiscard]] const CurveShape& shape() const { return shape_; }
  [[nodiscard]] int runs() const { return runs_; }
  [[nodiscard]] const std::vector<double>& run_means() const { return run_means_; }
  [[nodiscard]] std::uint64_t digest() const { return digest_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  [[nodiscard]] std::int64_t timed_out() const { return timed_out_; }
  [[nodiscard]] double timed_out_share() const;
  [[nodiscard]] int diverged() const { return diverged_; }

 private:
  CurveShape shape_;
  int first_run_;
  std::vector<Moments> points_;
  std::vector<Moments> totals_so_far_;
  std::vector<double> run_means_;
  int runs_ = 0;
  std::uint64_t digest_ = 0;
  std::uint64_t steps_ = 0;
  std::int64_t timed_out_ = 0;
  int diverged_ = 0;
};

}  // namespace lslab
