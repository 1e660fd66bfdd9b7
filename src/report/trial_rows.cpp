#include "report/trial_rows.h"

#include <map>
#include <optional>

#include "core/csv.h"
#include "experiment/threads.h"

namespace lslab {

void write_trials(const Experiment& experiment, int threads,
                  const std::function<void(std::string_view)>& write) {
  const InLanguage english(nullptr);
  const Lab& lab = *experiment.lab;
  const std::string columns = lab.trial_columns(experiment);
  if (columns.empty()) throw bad_value("lab", lab.name, N_("a lab with pulls or episodes"));
  write("subject,agent,label,run," + columns + "\n");
  const std::vector<std::string> labels = experiment.labels();
  const int runs = experiment.values.whole(kRuns);
  int dealt = 0;
  int written = 0;
  std::map<int, std::string> waiting;
  share_out(
      threads,
      [&] {
        return dealt < runs * experiment.agent_count() ? std::optional(dealt++) : std::nullopt;
      },
      [&](int piece) {
        const int agent = piece / runs;
        const int run = experiment.values.whole(kFirstRun) + piece % runs;
        return lab.trial_rows(
            experiment, agent, run,
            fmt::format("{0}-{1},{0},{2},{1},", agent_key(agent), run, csv_cell(labels[agent])));
      },
      [&](int piece, const std::string& rows) {
        waiting[piece] = rows;
        for (; waiting.contains(written); ++written) write(waiting.extract(written).mapped());
      });
}

}  // namespace lslab
