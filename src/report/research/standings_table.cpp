#include "report/research/standings_table.h"

#include <fmt/format.h>

#include "core/language.h"
#include "core/text.h"

namespace lslab {
namespace {

// Scripts read a terminal's numbers, and need a plain minus sign.
std::string plain(std::string text) {
  constexpr std::string_view kMinus = "−";
  for (auto at = text.find(kMinus); at != std::string::npos; at = text.find(kMinus))
    text.replace(at, kMinus.size(), "-");
  return text;
}

std::string agents_table(const Batch& batch, const std::vector<std::string>& labels) {
  const Lab& lab = *batch.experiment().lab;
  const Measure& headline = lab.measures.front();
  TextRows rows{{"agent", "mean", "95% interval", "interquartile mean", final_stretch(batch)}};
  if (lab.can_time_out) rows[0].emplace_back("timed out");
  for (const Measure& measure : lab.measures.subspan(1)) {
    if (measure.in_results) rows[0].push_back(lowercased(measure.title));
  }
  for (const Standing& standing : standings(batch)) {
    const Tally& tally = batch.tallies()[rows.size() - 1];
    std::vector<std::string> row{labels[rows.size() - 1],
                                 with_decimals(standing.mean.mean, headline.decimals),
                                 interval_text(standing.mean, headline),
                                 with_interval(standing.interquartile_mean, headline),
                                 with_interval(standing.final, headline)};
    if (lab.can_time_out) row.push_back(percent(standing.timed_out_share));
    for (int measure = 1; measure < std::ssize(lab.measures); ++measure) {
      if (lab.measures[measure].in_results)
        row.push_back(with_interval(tally.overall(measure), lab.measures[measure]));
    }
    row.emplace_back(
        trimmed(divergence(standing.diverged, tally.runs()) + "  " + lack_of_value(tally)));
    for (std::string& cell : std::span(row).subspan(1)) cell = plain(cell);
    rows.push_back(row);
  }
  return aligned(rows, "<><" + std::string(rows[0].size() - 3, '>') + "<");
}

std::string pairs_table(const Batch& batch, const std::vector<std::string>& labels) {
  const Measure& headline = batch.experiment().lab->measures.front();
  TextRows rows{{"first", "second", "difference", "95% interval", "P(first better)"}};
  for (const Pairing& pairing : pairings(batch)) {
    rows.push_back({labels[pairing.first], labels[pairing.second],
                    plain(difference_text(pairing, headline)),
                    plain(interval_text(pairing.difference, headline)),
                    percent(pairing.probability_of_improvement), verdict(batch, pairing, labels)});
  }
  return rows.size() > 1 ? "\n" + aligned(rows, "<<><><") : "";
}

}  // namespace

std::string measure_note(const Experiment& experiment) {
  const std::string_view caveat = experiment.lab->headline_caveat(experiment);
  return tr("{}, over {} of each. {} is better. Under each mean is its 95% interval.",
            capitalised(tr(experiment.lab->headline)),
            counted(experiment.values.whole(kRuns), "run"),
            tr(experiment.lab->lower_is_better ? N_("Lower") : N_("Higher"))) +
         (caveat.empty() ? "" : " " + std::string(tr(caveat)));
}

std::string final_stretch(const Batch& batch) {
  return tr("last {}",
            counted(batch.tallies().front().final_periods(), batch.experiment().lab->period.title));
}

std::string interval_text(const Estimate& estimate, const Measure& measure) {
  if (!estimate.ci95) return N_("needs 2 runs");
  // An end that rounds to 0 would hide which side of it the interval lies on.
  const auto end = [&](double x) {
    constexpr int kMostExtraDecimals = 3;
    const auto shown = [&](int decimals) { return with_decimals(x, decimals); };
    int decimals = measure.decimals;
    while (x != 0 && decimals < measure.decimals + kMostExtraDecimals &&
           shown(decimals) == with_decimals(0, decimals))
      ++decimals;
    return shown(decimals);
  };
  return tr("{} to {}", end(estimate.ci95->low), end(estimate.ci95->high));
}

std::string difference_text(const Pairing& pairing, const Measure& measure) {
  return (pairing.difference.mean > 0 ? "+" : "") +
         with_decimals(pairing.difference.mean, measure.decimals);
}

std::string verdict(const Batch& batch, const Pairing& pairing,
                    const std::vector<std::string>& labels) {
  if (pairing.better) return tr("{} is better", labels[*pairing.better]);
  if (batch.tallies().front().runs() < kFewestRunsToTell) return N_("Too few runs to tell");
  if (pairing.identical) return N_("The same in every run");
  const auto [low, high] = *pairing.difference.ci95;
  return low > 0 || high < 0 ? N_("Could be chance, among so many pairs")
                             : N_("These runs cannot tell them apart");
}

std::string standings_table(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  const auto labels = experiment.labels();
  const std::string_view caveat = experiment.lab->headline_caveat(experiment);
  return fmt::format("Mean {} over {}\n\n{}{}{}", experiment.lab->headline,
                     counted(experiment.values.whole(kRuns), "run"), agents_table(batch, labels),
                     pairs_table(batch, labels),
                     caveat.empty() || labels.size() == 1 ? "" : fmt::format("{}\n", caveat));
}

}  // namespace lslab
