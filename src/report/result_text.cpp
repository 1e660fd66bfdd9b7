#include "report/result_text.h"

#include <fmt/format.h>

#include "core/csv.h"
#include "core/language.h"
#include "experiment/shortest_link.h"

namespace lslab {

std::string result_table(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  return fmt::format("{}\nlink    {}\ndigest  {}\n", experiment.lab->results.table(batch),
                     to_link(experiment), batch.digest());
}

std::string csv_header(const Lab& lab) {
  std::string header = "agent,label,run,mean";
  for (const Measure& measure : lab.measures.subspan(1)) {
    if (measure.in_results) header += fmt::format(",{}", measure.key);
  }
  return header + (lab.can_time_out ? ",final,timed_out,diverged\n" : ",final\n");
}

std::string csv_rows(const Batch& batch, const std::vector<std::string>& labels,
                     std::string_view prefix) {
  const Experiment& experiment = batch.experiment();
  const auto measures = experiment.lab->measures;
  std::string csv;
  for (int i = 0; i < experiment.agent_count(); ++i) {
    const Tally& tally = batch.tallies()[i];
    const std::string label = csv_cell(labels[i]);
    std::vector<std::vector<double>> columns;
    for (int measure = 0; measure < std::ssize(measures); ++measure) {
      if (measures[measure].in_results) columns.push_back(tally.by_run(measure));
    }
    columns.push_back(tally.final_by_run());
    for (int run = 0; run < tally.runs(); ++run) {
      csv += fmt::format("{}{},{},{}", prefix, agent_key(i), label,
                         experiment.values.whole(kFirstRun) + run);
      for (const auto& column : columns) csv += fmt::format(",{}", column[run]);
      if (experiment.lab->can_time_out)
        csv += fmt::format(",{},{:d}", tally.timed_out_in(run), tally.diverged_in(run));
      csv += '\n';
    }
  }
  return csv;
}

std::string runs_csv(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  return csv_header(*experiment.lab) + csv_rows(batch, experiment.labels(), "");
}

std::string result_csv(const Batch& batch) {
  const InLanguage english(nullptr);
  return batch.experiment().lab->results.csv(batch);
}

}  // namespace lslab
