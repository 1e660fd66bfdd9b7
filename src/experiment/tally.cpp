#include "experiment/tally.h"

#include <algorithm>

#include "core/bytes.h"

namespace lslab {

Tally::Tally(const Experiment& experiment, int first_run, int runs)
    : Tally(experiment.lab->measures, experiment.lab->curve_shape(experiment), first_run, runs) {}

Tally::Tally(std::span<const Measure> measures, CurveShape shape, int first_run, int runs)
    : measures_(measures),
      shape_(shape),
      first_run_(first_run),
      sums_(measures.size() * (shape.points + 1)),
      by_run_(measures.size(), std::vector<double>(runs)) {}

std::size_t Tally::index(int measure, int point) const {
  return measure * (shape_.points + 1) + point;
}

double Tally::divisor(int measure, int periods) const {
  const Measure::Form form = measures_[measure].form;
  const bool is_mean = form == Measure::Form::kEach || form == Measure::Form::kMeanSoFar;
  return measures_[measure].unit * (is_mean ? periods : 1);
}

void Tally::add(int run, const RunRecord& record) {
  for (int measure = 0; measure < std::ssize(measures_); ++measure) {
    const bool so_far = measures_[measure].form != Measure::Form::kEach;
    const bool is_level = measures_[measure].form == Measure::Form::kLevel;
    auto sum = sums_.begin() + static_cast<std::ptrdiff_t>(index(measure, 0));
    std::uint64_t total = 0;
    for (const std::uint64_t x : record.curves.at(measures_[measure].source)) {
      total = is_level ? x : total + x;
      (sum++)->add(so_far ? total : x);
    }
    sum->add(total);
    by_run_[measure].at(run - first_run_) =
        static_cast<double>(total) / divisor(measure, shape_.length) + measures_[measure].offset;
  }
  ++counts_.runs;
  counts_.digest += mix(record.digest, run);
  counts_.steps += record.steps;
  counts_.timed_out += record.timed_out;
  counts_.diverged += record.diverged ? 1 : 0;
}

void Tally::merge(const Tally& part) {
  for (std::size_t i = 0; i < sums_.size(); ++i) sums_[i].merge(part.sums_.at(i));
  for (std::size_t measure = 0; measure < by_run_.size(); ++measure) {
    std::ranges::copy(part.by_run_[measure],
                      by_run_[measure].begin() + (part.first_run_ - first_run_));
  }
  counts_.runs += part.counts_.runs;
  counts_.digest += part.counts_.digest;
  counts_.steps += part.counts_.steps;
  counts_.timed_out += part.counts_.timed_out;
  counts_.diverged += part.counts_.diverged;
}

std::string Tally::bytes() const {
  std::string bytes = to_bytes<Counts>({&counts_, 1}) + to_bytes<Moments>(sums_);
  for (const auto& figures : by_run_) bytes += to_bytes<double>(figures);
  return bytes;
}

void Tally::load(std::string_view bytes) {
  take_bytes<Counts>(bytes, {&counts_, 1});
  take_bytes<Moments>(bytes, sums_);
  for (auto& figures : by_run_) take_bytes<double>(bytes, figures);
}

Estimate Tally::estimate(int measure, int point, int periods) const {
  const Moments& sums = sums_.at(index(measure, point));
  const double offset = measures_[measure].offset;
  auto ci95 = sums.ci95(divisor(measure, periods));
  if (ci95) ci95 = Interval{ci95->low + offset, ci95->high + offset};
  return {sums.mean(divisor(measure, periods)) + offset, ci95};
}

Estimate Tally::overall(int measure) const {
  return estimate(measure, shape_.points, shape_.length);
}

Estimate Tally::at(int measure, int point) const {
  const int first = measures_[measure].form == Measure::Form::kEach ? shape_.before(point) : 0;
  return estimate(measure, point, shape_.before(point + 1) - first);
}

double Tally::timed_out_share() const {
  if (runs() == 0) return 0;
  return static_cast<double>(timed_out()) / (static_cast<double>(runs()) * shape_.length);
}

Tally tally_of(const Experiment& experiment, Chunk chunk) {
  Tally tally(experiment, chunk.first_run, chunk.runs);
  experiment.lab->simulate(experiment, chunk, [&](const RunRecord& record) {
    tally.add(chunk.first_run + tally.runs(), record);
  });
  return tally;
}

}  // namespace lslab
