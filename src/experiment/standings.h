// How the agents of a finished batch compare, on the lab's headline measure.
#pragma once

#include <optional>
#include <vector>

#include "experiment/batch.h"

namespace lslab {

struct Standing {
  Estimate mean;
  Estimate interquartile_mean;
  Estimate final;  // over the last fifth of a run
  double timed_out_share = 0;
  int diverged = 0;

  // Enough for the step cap to flatter the mean.
  [[nodiscard]] bool often_timed_out() const { return timed_out_share >= 0.05; }
};

// Two agents, run for run: they met the same worlds.
struct Pairing {
  int first = 0;
  int second = 0;
  Estimate difference;                    // the first's figure less the second's
  double probability_of_improvement = 0;  // that a run of the first beats a run of the second
  std::optional<int> better;              // none where the runs cannot tell
  bool identical = false;                 // in every run
};

// From here on the verdicts have been measured; docs/research.md has the figures.
constexpr int kFewestRunsToTell = 10;

// One of two paired samples.
struct Contender {
  std::vector<double> figures;
  Interval extremes;
};

// The first less the second. `lower` is 0 or 1 if that one is surely the lower, allowing for the
// other `comparisons` that are made beside this one.
struct Gap {
  Estimate difference;
  std::optional<int> lower;
};
Gap gap_between(const Contender& first, const Contender& second, Interval possible,
                int comparisons);

std::vector<Standing> standings(const Batch& batch);
std::vector<Pairing> pairings(const Batch& batch);

}  // namespace lslab
