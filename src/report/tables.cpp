#include "report/tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "experiment/link.h"

namespace lslab {

std::string with_margin(const Estimate& estimate) {
  if (!estimate.ci95) return fmt::format("{:.1f}", estimate.mean);
  return fmt::format("{:.1f} ± {:.1f}", estimate.mean, estimate.ci95->high - estimate.mean);
}

std::string describe(const EpisodeSummary& episode) {
  if (episode.diverged) return "diverged";
  return episode.outcome.reached_goal ? counted(episode.outcome.steps, "step") : "timed out";
}

std::string percent(double share) {
  if (share > 0 && share < 0.01) return "<1%";
  if (share > 0.99 && share < 1) return ">99%";
  return fmt::format("{:.0f}%", 100 * share);
}

std::string caveats(const Tally& tally) {
  std::string text;
  if (tally.diverged() > 0) {
    text = fmt::format("Diverged in {} of {}", with_commas(tally.diverged()),
                       counted(tally.runs(), "run"));
  }
  // A few time-outs at the start are part of learning.
  if (tally.timed_out_share() >= 0.01) {
    text +=
        fmt::format("{}{} timed out", text.empty() ? "" : ", ", percent(tally.timed_out_share()));
  }
  return text;
}

std::string result_table(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  const auto labels = experiment.labels();
  std::size_t width = 0;
  for (const std::string& label : labels) width = std::max(width, label.size());

  std::string table = fmt::format("Mean {} over {}\n\n", experiment.lab->measure,
                                  counted(experiment.values.whole(kRuns), "run"));
  const auto add_row = [&](std::string_view label, std::string_view mean, std::string_view interval,
                           std::string_view note) {
    table += trimmed(fmt::format("{:{}}  {:>8}  {:20}  {}", label, width, mean, interval, note));
    table += '\n';
  };
  add_row("agent", "mean", "95% interval", "");
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const Tally& tally = batch.tallies()[i];
    const auto [mean, ci95] = tally.headline();
    add_row(labels[i], fmt::format("{:.1f}", mean),
            ci95 ? fmt::format("{:.1f} to {:.1f}", ci95->low, ci95->high) : "needs 2 runs",
            caveats(tally));
  }
  return table + fmt::format("\nlink    {}\ndigest  {}\n", to_link(experiment), batch.digest());
}

std::string result_csv(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  const auto labels = experiment.labels();  // made of our own words, so they need no quoting
  std::string csv = "agent,label,run,mean\n";
  for (int i = 0; i < experiment.agent_count(); ++i) {
    int run = experiment.values.whole(kFirstRun);
    for (const double mean : batch.tallies()[i].run_means()) {
      csv += fmt::format("{},{},{},{}\n", agent_key(i), labels[i], run++, mean);
    }
  }
  return csv;
}

}  // namespace lslab
