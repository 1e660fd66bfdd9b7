#include "report/tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "experiment/link.h"

namespace lslab {

std::string with_margin(const Estimate& estimate, const Measure& measure) {
  const double scale = measure.share ? 100 : 1;
  std::string mean =
      with_decimals(scale * estimate.mean, measure.decimals) + (measure.share ? "%" : "");
  if (!estimate.ci95) return mean;
  return fmt::format("{} ± {:.{}f}", mean, scale * (estimate.ci95->high - estimate.mean),
                     measure.decimals);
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

std::string aligned(const TextRows& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += alignment[i] == '<'
                  ? fmt::format("{:<{}}  ", row[i], i + 1 < row.size() ? widths[i] : 0)
                  : fmt::format("{:>{}}  ", row[i], widths[i]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

namespace {

std::string agents_table(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  const Lab& lab = *experiment.lab;
  const auto labels = experiment.labels();
  const int decimals = lab.measures.front().decimals;
  TextRows rows{{"agent", "mean", "95% interval"}};
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const auto [mean, ci95] = batch.tallies()[i].headline();
    rows.push_back({labels[i], fmt::format("{:.{}f}", mean, decimals),
                    ci95 ? fmt::format("{0:.{2}f} to {1:.{2}f}", ci95->low, ci95->high, decimals)
                         : "needs 2 runs"});
  }
  for (int measure = 1; measure < std::ssize(lab.measures); ++measure) {
    if (lab.measures[measure].key.empty()) continue;
    rows[0].push_back(lowercased(lab.measures[measure].title));
    for (int i = 0; i < experiment.agent_count(); ++i) {
      rows[i + 1].push_back(
          with_margin(batch.tallies()[i].overall(measure), lab.measures[measure]));
    }
  }
  const std::string alignment = "<><" + std::string(rows[0].size() - 3, '>') + "<";
  for (int i = 0; i < experiment.agent_count(); ++i)
    rows[i + 1].push_back(caveats(batch.tallies()[i]));
  return fmt::format("Mean {} over {}\n\n{}", lab.headline,
                     counted(experiment.values.whole(kRuns), "run"), aligned(rows, alignment));
}

std::string models_table(const Experiment& experiment) {
  TextRows rows{{"model", "key", "value"}};
  for (const auto& [key, title, value] : experiment.lab->models(experiment)) {
    rows.push_back({std::string(title), std::string(key),
                    value ? fmt::format("{:.6f}", *value) : "undefined"});
  }
  return aligned(rows, "<<>");
}

std::string models_csv(const Experiment& experiment) {
  std::string csv = "model,value\n";
  for (const auto& [key, title, value] : experiment.lab->models(experiment)) {
    csv += fmt::format("{},{}\n", key, value ? fmt::to_string(*value) : "NA");
  }
  return csv;
}

}  // namespace

std::string result_table(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  return fmt::format("{}\nlink    {}\ndigest  {}\n",
                     experiment.agents.empty() ? models_table(experiment) : agents_table(batch),
                     to_link(experiment), batch.digest());
}

std::string result_csv(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  if (experiment.agents.empty()) return models_csv(experiment);
  const auto labels = experiment.labels();  // made of our own words, so they need no quoting
  const auto measures = experiment.lab->measures;
  std::string csv = "agent,label,run,mean";
  for (const Measure& measure : measures.subspan(1)) {
    if (!measure.key.empty()) csv += fmt::format(",{}", measure.key);
  }
  for (int i = 0; i < experiment.agent_count(); ++i) {
    for (int run = 0; run < batch.tallies()[i].runs(); ++run) {
      csv += fmt::format("\n{},{},{}", agent_key(i), labels[i],
                         experiment.values.whole(kFirstRun) + run);
      for (int measure = 0; measure < std::ssize(measures); ++measure) {
        if (!measures[measure].key.empty())
          csv += fmt::format(",{}", batch.tallies()[i].by_run(measure)[run]);
      }
    }
  }
  return csv + '\n';
}

}  // namespace lslab
