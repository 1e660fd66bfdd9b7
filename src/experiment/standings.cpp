#include "experiment/standings.h"

#include <algorithm>
#include <functional>

#include "core/samples.h"

namespace lslab {
namespace {

std::vector<double> sorted(std::vector<double> values) {
  std::ranges::sort(values);
  return values;
}

}  // namespace

std::vector<Standing> standings(const Batch& batch) {
  std::vector<Standing> all;
  all.reserve(batch.tallies().size());
  for (const Tally& tally : batch.tallies()) {
    all.push_back({tally.headline(), interquartile_mean(sorted(tally.by_run(0))),
                   mean_of(tally.final_by_run()), tally.timed_out_share(), tally.diverged()});
  }
  return all;
}

std::vector<Pairing> pairings(const Batch& batch) {
  const bool lower_is_better = batch.experiment().lab->lower_is_better;
  std::vector<std::vector<double>> by_run;
  std::vector<std::vector<double>> by_size;
  for (const Tally& tally : batch.tallies()) {
    by_run.push_back(tally.by_run(0));
    by_size.push_back(sorted(by_run.back()));
  }
  std::vector<Pairing> all;
  for (int first = 0; first < std::ssize(by_run); ++first) {
    for (int second = first + 1; second < std::ssize(by_run); ++second) {
      std::vector<double> differences(by_run[first].size());
      std::ranges::transform(by_run[first], by_run[second], differences.begin(), std::minus());
      Pairing pairing{first, second, mean_of(differences),
                      lower_is_better ? chance_of_lower(by_size[first], by_size[second])
                                      : chance_of_lower(by_size[second], by_size[first])};
      const auto& ci95 = pairing.difference.ci95;
      if (std::ssize(differences) >= kFewestRunsToTell && (ci95->high < 0 || ci95->low > 0))
        pairing.better = (ci95->high < 0) == lower_is_better ? first : second;
      all.push_back(pairing);
    }
  }
  return all;
}

}  // namespace lslab
