#include "experiment/tally.h"

#include "core/random.h"

namespace lslab {
namespace {

Estimate per_episode(const Moments& sums, int episodes) {
  return {sums.mean(episodes), sums.ci95(episodes)};
}

}  // namespace

Tally::Tally(CurveShape shape, int first_run, int runs)
    : shape_(shape),
      first_run_(first_run),
      points_(shape.points),
      totals_so_far_(shape.points),
      run_means_(runs) {}

void Tally::add(int run, const RunRecord& record) {
  std::uint64_t total = 0;
  for (int point = 0; point < shape_.points; ++point) {
    total += record.curve.at(point);
    points_[point].add(record.curve[point]);
    totals_so_far_[point].add(total);
  }
  run_means_.at(run - first_run_) = static_cast<double>(total) / shape_.episodes;
  ++runs_;
  digest_ += mix(record.digest, run);
  steps_ += record.steps;
  timed_out_ += record.timed_out;
  diverged_ += record.diverged ? 1 : 0;
}

Estimate Tally::headline() const { return running_mean_at(shape_.points - 1); }

Estimate Tally::at(int point) const {
  return per_episode(points_.at(point), shape_.before(point + 1) - shape_.before(point));
}

Estimate Tally::running_mean_at(int point) const {
  return per_episode(totals_so_far_.at(point), shape_.before(point + 1));
}

double Tally::timed_out_share() const {
  if (runs_ == 0) return 0;
  return static_cast<double>(timed_out_) / (static_cast<double>(runs_) * shape_.episodes);
}

}  // namespace lslab
