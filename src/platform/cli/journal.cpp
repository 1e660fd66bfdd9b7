#include "platform/cli/journal.h"

#include <fmt/format.h>

#include <filesystem>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>

#include "core/text.h"
#include "experiment/link.h"
#include "report/json.h"
#include "report/saved_result.h"

namespace lslab {
namespace {

// None for a line that the interruption cut short, or that another engine wrote.
std::optional<Batch> batch_in(const std::string& line) {
  try {
    std::istringstream json(line);
    return read_saved_result(json).batches.front();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// Somebody who is writing an agent may have rebuilt the program since.
bool first_runs_repeat(const Batch& batch) {
  const Experiment& experiment = batch.experiment();
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const Tally again = tally_of(experiment, {agent, experiment.values.whole(kFirstRun), 1});
    if (again.by_run(0).front() != batch.tallies()[agent].by_run(0).front()) return false;
  }
  return true;
}

}  // namespace

Journal::Journal(const Sweep& sweep, const std::string& folder) : sweep_(&sweep) {
  std::uint64_t hash = 0;
  for (const char c : sweep_link(sweep)) hash = mix(hash, static_cast<unsigned char>(c));
  path_ = (std::filesystem::path(folder) / fmt::format("lslab-sweep-{:016x}.jsonl", hash))
              .lexically_normal()
              .string();
}

void Journal::replay(const std::function<void(int, const Batch&)>& on_point) {
  std::ifstream file(path_, std::ios::binary);
  if (!file) return;
  std::multimap<std::string, int> waiting;
  for (int point = 0; point < sweep_->size(); ++point)
    waiting.emplace(to_link(sweep_->at(point)), point);

  // All are checked before any is passed on, which may print it.
  for (std::string line; std::getline(file, line);) {
    const auto batch = batch_in(line);
    if (!batch || first_runs_repeat(*batch)) continue;
    std::cerr << "lslab: This build gives other numbers than " << path_
              << " has. Starting again.\n";
    return discard();
  }

  file.clear();
  file.seekg(0);
  int kept = 0;
  for (std::string line; std::getline(file, line);) {
    const auto batch = batch_in(line);
    const auto found = batch ? waiting.find(to_link(batch->experiment())) : waiting.end();
    if (found == waiting.end()) continue;
    ++kept;
    on_point(found->second, *batch);
    waiting.erase(found);
  }
  std::cerr << fmt::format("lslab: Resuming with {} of {} from {}.\n", with_commas(kept),
                           counted(sweep_->size(), "point"), path_);
}

void Journal::keep(const Batch& batch) {
  if (!file_.is_open()) file_.open(path_, std::ios::binary | std::ios::app);
  // The line break goes first, to end any line that was cut short.
  if ((file_ << '\n' + result_json(batch)).flush() || warned_) return;
  warned_ = true;
  std::cerr << "lslab: Cannot write " << path_
            << ", so this sweep cannot be resumed. --journal names another folder.\n";
}

void Journal::discard() {
  std::error_code absent;
  std::filesystem::remove(path_, absent);
}

}  // namespace lslab
