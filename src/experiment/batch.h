// Deals an experiment out in chunks and gathers the results. Who computes the chunks, and in what
// order, is up to the caller and changes no number.
#pragma once

#include <functional>
#include <optional>

#include <string>
#include <vector>

#include "experiment/experiment.h"
#include "experiment/tally.h"

namespace lslab {

class Batch {
 public:
  // Large chunks waste the least. Tapered ones shrink, so that the workers finish together. Graded
  // ones also start small, for a quick first curve.
  enum class Chunks : std::uint8_t { kGraded, kTapered, kLarge };

  Batch(Experiment experiment, int workers, Chunks chunks = Chunks::kGraded);

  // None when all are dealt out, or when more at once would take too much memory.
  std::optional<Chunk> next_chunk();
  // Ignores a chunk that is not out.
  void add(Chunk chunk, const Tally& tally);
  // For an agent's first runs, which were computed elsewhere. Call it before any are dealt out.
  void restore(int agent, const Tally& tally);
  // The results of the chunks that are out will not come, so they are dealt again.
  void take_back_chunks();

  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] const std::vector<Tally>& tallies() const { return tallies_; }
  [[nodiscard]] int finished_runs() const;  // over all agents
  [[nodiscard]] int total_runs() const;
  [[nodiscard]] bool done() const { return finished_runs() == total_runs(); }
  [[nodiscard]] double estimated_seconds() const { return core_seconds_ / workers_; }
  [[nodiscard]] std::uint64_t steps() const;
  [[nodiscard]] std::string digest() const;

  // How many chunks may be out at once.
  [[nodiscard]] int workers() const { return workers_; }

 private:
  Experiment experiment_;
  int workers_;
  Chunks chunks_;
  int runs_;
  std::vector<Tally> tallies_;
  double core_seconds_;
  std::vector<RunCost> costs_;
  std::vector<int> dealt_;  // runs, by agent
  std::vector<Chunk> given_back_;
  std::vector<Chunk> out_;
};

// At most `workers`: fewer where their learners would take too much memory.
int affordable_workers(const Experiment& experiment, int workers);
double estimated_core_seconds(const Experiment& experiment);

// Runs the whole experiment on `threads` threads, this one among them. `on_progress` is called
// after each chunk, by one thread at a time.
Batch run_batch(const Experiment& experiment, int threads,
                const std::function<void(const Batch&)>& on_progress = {});

}  // namespace lslab
