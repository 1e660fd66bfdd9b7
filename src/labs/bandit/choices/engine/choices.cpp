#include "labs/bandit/choices/engine/choices.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/csv.h"

namespace lslab::choices {

void Choices::sum_up() {
  design = {};
  trials = 0;
  double sum = 0;
  int seen = 0;
  for (const Person& person : people) {
    trials += static_cast<int>(person.trials.size());
    for (const Trial& trial : person.trials) {
      design.longest = std::max(design.longest, trial.place + 1);
      if (!trial.is_seen()) continue;
      sum += trial.reward;
      ++seen;
      if (trial.reward != 0 && trial.reward != 1) design.two_valued = 0;
    }
  }
  if (seen > 0) design.mean_reward = sum / seen;
}

std::string trials_csv(const Choices& choices) {
  int columns = 0;
  for (const Person& person : choices.people)
    columns = std::max(columns, person.means.empty() ? 0 : person.arms);
  std::string csv = "subject,block,trial,choice,reward";
  for (int arm = 1; arm <= columns; ++arm)
    csv += fmt::format(",{}{}", choices.design.two_valued != 0 ? "odds" : "mean", arm);
  for (const Person& person : choices.people) {
    const std::string name = csv_cell(person.name);
    int block = 0;
    auto mean = person.means.begin();
    for (const Trial& trial : person.trials) {
      block += trial.place == 0 ? 1 : 0;
      csv += fmt::format("\n{},{},{},{},{}", name, block, trial.place + 1, trial.arm + 1,
                         trial.is_seen() ? fmt::to_string(trial.reward) : "NA");
      for (int arm = 0; arm < columns; ++arm)
        csv += arm < person.arms && mean != person.means.end() ? fmt::format(",{}", *mean++) : ",";
    }
  }
  return csv + "\n";
}

}  // namespace lslab::choices
