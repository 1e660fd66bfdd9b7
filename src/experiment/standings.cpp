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

Gap gap_between(const Contender& first, const Contender& second, Interval possible,
                int comparisons) {
  std::vector<double> differences(first.figures.size());
  std::ranges::transform(first.figures, second.figures, differences.begin(), std::minus());
  const Summary sample = summary_of(differences);
  // In the imagined run one of the two goes to its extreme, and the other does as usual.
  const double one = summary_of(first.figures).mean;
  const double other = summary_of(second.figures).mean;
  const Interval extremes{std::min(first.extremes.low - other, one - second.extremes.high),
                          std::max(first.extremes.high - other, one - second.extremes.low)};
  const Interval widest{possible.low - possible.high, possible.high - possible.low};

  Gap gap{estimate_of(sample, extremes, widest)};
  if (sample.count < kFewestRunsToTell) return gap;
  const Interval sure = *estimate_of(sample, extremes, widest, comparisons).ci95;
  if (sure.high < 0 || sure.low > 0) gap.lower = sure.high < 0 ? 0 : 1;
  return gap;
}

std::vector<Standing> standings(const Batch& batch) {
  std::vector<Standing> all;
  all.reserve(batch.tallies().size());
  for (const Tally& tally : batch.tallies()) {
    all.push_back({tally.headline(), interquartile_mean(sorted(tally.by_run(0)), tally.extremes()),
                   tally.final(), tally.timed_out_share(), tally.diverged()});
  }
  return all;
}

std::vector<Pairing> pairings(const Batch& batch) {
  const bool lower_is_better = batch.experiment().lab->lower_is_better;
  std::vector<Contender> agents;
  std::vector<std::vector<double>> by_size;
  for (const Tally& tally : batch.tallies()) {
    agents.push_back({tally.by_run(0), tally.extremes()});
    by_size.push_back(sorted(agents.back().figures));
  }

  const auto count = static_cast<int>(agents.size());
  std::vector<Pairing> all;
  for (int first = 0; first < count; ++first) {
    for (int second = first + 1; second < count; ++second) {
      const Gap gap = gap_between(agents[first], agents[second], batch.tallies()[first].possible(),
                                  count * (count - 1) / 2);
      Pairing pairing{first, second, gap.difference,
                      lower_is_better ? chance_of_lower(by_size[first], by_size[second])
                                      : chance_of_lower(by_size[second], by_size[first])};
      if (gap.lower) pairing.better = (gap.lower == 0) == lower_is_better ? first : second;
      pairing.identical = agents[first].figures == agents[second].figures;
      all.push_back(pairing);
    }
  }
  return all;
}

}  // namespace lslab
