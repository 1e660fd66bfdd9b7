#include "report/tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "experiment/link.h"
#include "report/bench/standings_table.h"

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
  if (episode.diverged) return std::string(tr("diverged"));
  return episode.outcome.reached_goal ? counted(episode.outcome.steps, "step")
                                      : std::string(tr("timed out"));
}

std::string percent(double share) {
  if (share > 0 && share < 0.01) return "<1%";
  if (share > 0.99 && share < 1) return ">99%";
  return fmt::format("{:.0f}%", 100 * share);
}

std::string divergence(int diverged, int runs) {
  return diverged == 0 ? ""
                       : tr("Diverged in {} of {}", with_commas(diverged), counted(runs, "run"));
}

std::string caveats(const Tally& tally) {
  std::string text = divergence(tally.diverged(), tally.runs());
  // A few time-outs at the start are part of learning.
  if (tally.timed_out_share() >= 0.01) {
    text += tr("{}{} timed out", text.empty() ? "" : ", ", percent(tally.timed_out_share()));
  }
  return text;
}

std::string aligned(const TextRows& rows, std::string_view alignment) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], characters(row[i]));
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

// English only.
std::string result_table(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  return fmt::format("{}\nlink    {}\ndigest  {}\n",
                     experiment.agents.empty() ? models_table(experiment) : standings_table(batch),
                     to_link(experiment), batch.digest());
}

std::string csv_header(const Lab& lab) {
  std::string header = "agent,label,run,mean";
  for (const Measure& measure : lab.measures.subspan(1)) {
    if (!measure.key.empty()) header += fmt::format(",{}", measure.key);
  }
  return header + (lab.has_episodes ? ",final,timed_out,diverged\n" : ",final\n");
}

std::string csv_rows(const Batch& batch, const std::vector<std::string>& labels,
                     std::string_view prefix) {
  const Experiment& experiment = batch.experiment();
  const auto measures = experiment.lab->measures;
  std::string csv;
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const Tally& tally = batch.tallies()[i];
    std::vector<std::vector<double>> columns;
    for (int measure = 0; measure < std::ssize(measures); ++measure) {
      if (!measures[measure].key.empty()) columns.push_back(tally.by_run(measure));
    }
    columns.push_back(tally.final_by_run());
    for (int run = 0; run < tally.runs(); ++run) {
      // Labels are made of our own words, so they need no quoting.
      csv += fmt::format("{}{},{},{}", prefix, agent_key(i), labels[i],
                         experiment.values.whole(kFirstRun) + run);
      for (const auto& column : columns) csv += fmt::format(",{}", column[run]);
      if (experiment.lab->has_episodes)
        csv += fmt::format(",{},{:d}", tally.timed_out_in(run), tally.diverged_in(run));
      csv += '\n';
    }
  }
  return csv;
}

std::string result_csv(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  if (experiment.agents.empty()) return models_csv(experiment);
  const InLanguage english(nullptr);
  return csv_header(*experiment.lab) + csv_rows(batch, experiment.labels(), "");
}

}  // namespace lslab
