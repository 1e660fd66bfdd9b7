#include "experiment/batch.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "experiment/threads.h"

namespace lslab {
namespace {

constexpr double kSecondsPerChunk = 0.3;
constexpr double kLeastSecondsPerChunk = 0.01;  // less is not worth a message to a worker
// An iPhone allows a page about 600 MB, and the stage and the results need their part.
#ifdef __EMSCRIPTEN__
constexpr std::int64_t kBytesForAllWorkers = 300'000'000;
#else
constexpr std::int64_t kBytesForAllWorkers = 4 * kMostWeightBytes;
#endif

}  // namespace

int affordable_workers(const Experiment& experiment, int workers) {
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const RunCost cost = experiment.lab->cost(experiment, agent);
    const std::int64_t each = std::min(kLanes * cost.bytes, kMostWeightBytes) + cost.shared_bytes;
    workers = static_cast<int>(std::clamp<std::int64_t>(kBytesForAllWorkers / each, 1, workers));
  }
  return workers;
}

double estimated_core_seconds(const Experiment& experiment) {
  double seconds = 0;
  for (int agent = 0; agent < experiment.agent_count(); ++agent)
    seconds += experiment.lab->cost(experiment, agent).seconds;
  return seconds * experiment.values.number(kRuns);
}

Batch::Batch(Experiment experiment, int workers, Chunks chunks)
    : experiment_(std::move(experiment)),
      workers_(affordable_workers(experiment_, workers)),
      chunks_(chunks),
      runs_(experiment_.values.whole(kRuns)),
      tallies_(experiment_.agents.size(),
               Tally(experiment_, experiment_.values.whole(kFirstRun), runs_)),
      core_seconds_(estimated_core_seconds(experiment_)),
      dealt_(experiment_.agents.size()) {
  for (int agent = 0; agent < experiment_.agent_count(); ++agent)
    costs_.push_back(experiment_.lab->cost(experiment_, agent));
  workers_ = std::min(workers_, std::max(total_runs(), 1));
}

std::optional<Chunk> Batch::next_chunk() {
  if (done() || std::ssize(out_) == workers_) return std::nullopt;
  if (!given_back_.empty()) {
    out_.push_back(given_back_.back());
    given_back_.pop_back();
    return out_.back();
  }
  // The agent that is furthest behind goes next, so that the curves fill in together.
  const auto agent = static_cast<int>(std::ranges::min_element(dealt_) - dealt_.begin());
  int& dealt = dealt_[agent];
  if (dealt == runs_) return std::nullopt;

  int left = 0;
  for (const int of_agent : dealt_) left += runs_ - of_agent;
  const double seconds = costs_[agent].seconds;
  const bool large = chunks_ == Chunks::kLarge;
  int size = large ? runs_ + kLanes : left / (2 * workers_ - 1);
  if (chunks_ == Chunks::kGraded) size = std::min(size, dealt);
  const auto wanted = static_cast<int>(
      std::clamp<double>(size, kLeastSecondsPerChunk / seconds, kSecondsPerChunk / seconds));
  const int fair_share = large ? runs_ : (total_runs() + workers_ - 1) / workers_;
  // Whole vectors of runs waste no lanes.
  const int runs = std::min({std::max(wanted / kLanes, 1) * kLanes, fair_share, runs_ - dealt});

  const Chunk chunk{agent, experiment_.values.whole(kFirstRun) + dealt, runs};
  dealt += runs;
  out_.push_back(chunk);
  return chunk;
}

void Batch::add(Chunk chunk, const Tally& tally) {
  if (std::erase(out_, chunk) > 0) tallies_.at(chunk.agent).merge(tally);
}

void Batch::take_back_chunks() {
  given_back_.insert(given_back_.end(), out_.begin(), out_.end());
  out_.clear();
}

void Batch::restore(int agent, const Tally& tally) {
  tallies_.at(agent).merge(tally);
  dealt_[agent] += tally.runs();
  core_seconds_ -= costs_[agent].seconds * tally.runs();
}

int Batch::finished_runs() const {
  int finished = 0;
  for (const Tally& tally : tallies_) finished += tally.runs();
  return finished;
}

int Batch::total_runs() const { return runs_ * experiment_.agent_count(); }

std::uint64_t Batch::steps() const {
  std::uint64_t steps = 0;
  for (const Tally& tally : tallies_) steps += tally.steps();
  return steps;
}

std::string Batch::digest() const {
  std::uint64_t digest = 0;
  for (const Tally& tally : tallies_) digest = mix(digest, tally.digest());
  for (const ModelValue& model : experiment_.lab->models(experiment_)) {
    digest = mix(digest, model.value ? std::bit_cast<std::uint64_t>(*model.value) : ~0ULL);
  }
  return fmt::format("{:016x}", digest);
}

Batch run_batch(const Experiment& experiment, int threads,
                const std::function<void(const Batch&)>& on_progress) {
  Batch batch(experiment, threads, Batch::Chunks::kTapered);
  share_out(
      batch.workers(), [&] { return batch.next_chunk(); },
      [&](Chunk chunk) { return tally_of(experiment, chunk); },
      [&](Chunk chunk, const Tally& tally) {
        batch.add(chunk, tally);
        if (on_progress) on_progress(batch);
      });
  return batch;
}

}  // namespace lslab
