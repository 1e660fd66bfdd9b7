#include <algorithm>

#include <fmt/format.h>
#include "core/language.h"
#include "core/text.h"
#include "report/descriptions.h"
#include "report/research/sweep_text.h"
#include "report/research/sweep_view.h"

namespace lslab {

std::vector<int> some_of(int count) {
  constexpr int kMostRows = 20;
  const auto stride = static_cast<int>(next_round_number((count - 1) / kMostRows));
  std::vector<int> some;
  for (int number = 1; number <= count; number = (number / stride + 1) * stride)
    some.push_back(number - 1);
  if (count > 0 && some.back() != count - 1) some.push_back(count - 1);
  return some;
}

Description describe_curves(const Batch& batch, const LearningView& view) {
  const Lab& lab = *batch.experiment().lab;
  const Measure& measure = lab.measures[view.measure];
  Description words{tr("Learning curves: {}", tr(measure.caption))};
  if (!batch.done()) return {words.title, N_("Not all the runs are in yet.")};
  const auto labels = batch.experiment().labels();
  words.table = {{capitalised(tr(lab.period.title))}};
  words.summary = tr("{} (95% interval):", tr(measure.summary));
  for (int agent = 0; agent < std::ssize(labels); ++agent) {
    const Tally& tally = batch.tallies()[agent];
    words.table[0].push_back(labels[agent]);
    words.summary += fmt::format("{} {} {}", agent > 0 ? ";" : "", labels[agent],
                                 with_interval(tally.overall(view.measure), measure));
    if (!caveats(tally).empty()) words.summary += fmt::format(" ({})", caveats(tally));
  }
  if (const auto best = best_possible(batch.experiment(), measure))
    words.summary += ". " + best_possible_text(*best);
  const CurveShape& shape = batch.tallies().front().shape();
  for (const int point : some_of(shape.points)) {
    auto& row = words.table.emplace_back(1, with_commas(shape.before(point + 1)));
    for (const Tally& tally : batch.tallies())
      row.push_back(with_interval(tally.at(view.measure, point), measure));
  }
  return words;
}

Description describe_sweep(const Sweep& sweep, const SweepStandings& standings, bool final) {
  const SweepView view{sweep, standings, {final}};
  Description words{view.caption()};
  if (std::ranges::any_of(standings, [](const auto& point) { return point.empty(); }))
    return {words.title, N_("Not all the runs are in yet.")};
  const Measure& measure = view.lab().measures.front();
  words.table = {{N_("Settings")}};
  for (int agent = 0; agent < view.agents(); ++agent) {
    words.table[0].push_back(view.labels[agent]);
    const auto best = view.best(agent);
    words.summary += best ? tr("{} is best at {}, with {}. ", view.labels[agent],
                               point_text(sweep, *best, agent),
                               with_interval(*view.estimate(*best, agent), measure))
                          : tr("{} has no best value. ", view.labels[agent]);
  }
  for (int point = 0; point < sweep.size(); ++point) {
    auto& row = words.table.emplace_back(
        1, sweep.is_by_agent() ? with_commas(point + 1) : point_text(sweep, point));
    for (int agent = 0; agent < view.agents(); ++agent) {
      row.push_back((sweep.is_by_agent() ? point_text(sweep, point, agent) + ": " : "") +
                    with_interval(*view.estimate(point, agent), measure));
    }
  }
  return words;
}

}  // namespace lslab
