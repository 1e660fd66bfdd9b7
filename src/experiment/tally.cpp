#include "experiment/tally.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/bytes.h"
#include "core/language.h"

namespace lslab {
namespace {

std::uint64_t checksum(std::span<const std::uint64_t> words, std::uint64_t sum) {
  for (const std::uint64_t word : words) sum = std::rotl(sum ^ word, 29) * 0x9e3779b97f4a7c15;
  return sum;
}

}  // namespace

Tally::Tally(const Experiment& experiment, int first_run, int runs)
    : Tally(experiment, experiment.lab->curve_shape(experiment), first_run, runs) {}

Tally::Tally(const Experiment& experiment, CurveShape shape, int first_run, int runs)
    : measures_(experiment.lab->measures),
      shape_(shape),
      first_run_(first_run),
      sums_(measures_.size() * (shape.points + 1)),
      totals_(measures_.size() + 2, std::vector<std::uint64_t>(runs)),
      fails_unannounced_(experiment.lab->fails_unannounced(experiment)) {
  for (int measure = 0; measure < std::ssize(measures_); ++measure)
    possible_.push_back(experiment.lab->possible(experiment, measure));
}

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
    totals_[measure].at(run - first_run_) = total;
  }
  const auto& headline = record.curves.at(measures_[0].source);
  totals_.back()[run - first_run_] = 2 * std::uint64_t{record.timed_out} + int{record.diverged};
  totals_[measures_.size()][run - first_run_] =
      std::accumulate(headline.begin() + first_final_point(), headline.end(), std::uint64_t{0});
  extremes_before_.clear();
  ++counts_.runs;
  counts_.digest += mix(record.digest, run);
  counts_.steps += record.steps;
  counts_.timed_out += record.timed_out;
  counts_.diverged += record.diverged ? 1 : 0;
  counts_.not_finite += record.not_finite;
}

void Tally::merge(const Tally& part) {
  for (std::size_t i = 0; i < sums_.size(); ++i) sums_[i].merge(part.sums_.at(i));
  for (std::size_t row = 0; row < totals_.size(); ++row) {
    std::ranges::copy(part.totals_[row], totals_[row].begin() + (part.first_run_ - first_run_));
  }
  extremes_before_.clear();
  counts_.runs += part.counts_.runs;
  counts_.digest += part.counts_.digest;
  counts_.steps += part.counts_.steps;
  counts_.timed_out += part.counts_.timed_out;
  counts_.diverged += part.counts_.diverged;
  counts_.not_finite += part.counts_.not_finite;
}

std::vector<std::uint64_t> Tally::words() const {
  std::vector words{counts_.runs, counts_.digest, counts_.steps, counts_.timed_out,
                    counts_.diverged};
  for (const Moments& sums : sums_) std::ranges::copy(sums.words(), std::back_inserter(words));
  for (const auto& row : totals_) words.insert(words.end(), row.begin(), row.end());
  if (counts_.not_finite > 0) words.push_back(counts_.not_finite);
  words.push_back(checksum(words, first_run_));
  return words;
}

bool Tally::load(std::span<const std::uint64_t> words) {
  constexpr std::size_t kCounts = 5;
  constexpr std::size_t kEach = std::tuple_size_v<Moments::Words>;
  const std::size_t runs = totals_.front().size();
  const std::size_t size = kCounts + kEach * sums_.size() + runs * totals_.size();
  if ((words.size() != size + 1 && words.size() != size + 2) || words[0] != runs ||
      words.back() != checksum(words.first(words.size() - 1), first_run_))
    return false;
  const auto take = [&](std::size_t count) {
    return std::exchange(words, words.subspan(count)).first(count);
  };
  extremes_before_.clear();
  const auto counts = take(kCounts);
  counts_ = {counts[0], counts[1], counts[2], counts[3], counts[4]};
  for (Moments& sums : sums_) sums.load(runs, take(kEach));
  for (auto& row : totals_) std::ranges::copy(take(runs), row.begin());
  if (words.size() > 1) counts_.not_finite = words[0];
  return true;
}

std::string Tally::bytes() const { return to_bytes<std::uint64_t>(words()); }

void Tally::load_bytes(std::string_view bytes) {
  std::vector<std::uint64_t> words(bytes.size() / sizeof(std::uint64_t));
  take_bytes<std::uint64_t>(bytes, words);
  if (!load(words)) throw std::runtime_error(N_("A worker's answer does not fit the experiment."));
}

std::vector<double> Tally::figures(std::size_t row, int measure, int periods) const {
  std::vector<double> figures(totals_.at(row).size());
  std::ranges::transform(totals_[row], figures.begin(), [&](std::int64_t total) {
    return static_cast<double>(total) / divisor(measure, periods) + measures_[measure].offset;
  });
  return figures;
}

std::vector<double> Tally::by_run(int measure) const {
  return figures(measure, measure, shape_.length);
}

std::vector<double> Tally::final_by_run() const {
  return figures(measures_.size(), 0, final_periods());
}

double Tally::timed_out_share() const {
  if (runs() == 0) return 0;
  return static_cast<double>(timed_out()) / (static_cast<double>(runs()) * shape_.length);
}

double Tally::not_finite_share() const {
  return static_cast<double>(not_finite()) / std::max(static_cast<double>(steps()), 1.0);
}

Tally tally_of(const Experiment& experiment, Chunk chunk) {
  Tally tally(experiment, chunk.first_run, chunk.runs);
  experiment.lab->simulate(experiment, chunk, [&](const RunRecord& record) {
    tally.add(chunk.first_run + tally.runs(), record);
  });
  return tally;
}

}  // namespace lslab
