#include "experiment/merge.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"

namespace lslab {
namespace {

int first_run(const Part& part) { return part.batch.experiment().values.whole(kFirstRun); }
int end_run(const Part& part) {
  return first_run(part) + part.batch.experiment().values.whole(kRuns);
}

void check_same_settings(const Part& a, const Part& b) {
  const Experiment& ours = a.batch.experiment();
  const Experiment& theirs = b.batch.experiment();
  const auto check = [&](std::string_view key, std::string_view one, std::string_view other) {
    if (one == other) return;
    throw InputError(fmt::format(
        "{:?} and {:?} are not parts of one experiment: {} is {} in one and {} in the other.",
        a.name, b.name, key, one, other));
  };
  check("lab", ours.lab->name, theirs.lab->name);
  for (const Setting* setting : ours.values.settings()) {
    if (setting->key != kRuns.key && setting->key != kFirstRun.key)
      check(setting->key, to_text(ours.values[*setting]), to_text(theirs.values[*setting]));
  }
  check("the number of agents", fmt::to_string(ours.agent_count()),
        fmt::to_string(theirs.agent_count()));
  for (int i = 0; i < ours.agent_count(); ++i) {
    check(agent_key(i), ours.agents[i].kind->name, theirs.agents[i].kind->name);
    const auto text = [i](const Experiment& part, const Setting& setting) {
      const Values& values = part.agents[i].values;
      return values.has(setting) ? to_text(values[setting]) : "missing";
    };
    for (const Experiment* part : {&ours, &theirs}) {
      for (const Setting* setting : part->agents[i].values.settings())
        check(agent_key(i, *setting), text(ours, *setting), text(theirs, *setting));
    }
  }
}

std::string runs_text(int first, int end) {
  return end - first == 1 ? fmt::format("run {}", first)
                          : fmt::format("runs {} to {}", first, end - 1);
}

void check_follows(const Part& before, const Part& after) {
  if (first_run(after) < end_run(before)) {
    throw InputError(
        fmt::format("{:?} and {:?} both have {}.", before.name, after.name,
                    runs_text(first_run(after), std::min(end_run(before), end_run(after)))));
  }
  if (first_run(after) > end_run(before)) {
    throw InputError(fmt::format("No part has {}, between {:?} and {:?}. Run first_run={} runs={}.",
                                 runs_text(end_run(before), first_run(after)), before.name,
                                 after.name, end_run(before), first_run(after) - end_run(before)));
  }
}

}  // namespace

Batch merge(std::vector<Part> parts) {
  std::ranges::stable_sort(parts, {}, first_run);
  for (const Part& part : parts) check_same_settings(parts.front(), part);
  for (std::size_t i = 1; i < parts.size(); ++i) check_follows(parts[i - 1], parts[i]);

  Experiment whole = parts.front().batch.experiment();
  whole.values.set(kRuns,
                   kRuns.parse("The parts' runs together",
                               fmt::to_string(end_run(parts.back()) - first_run(parts.front()))));
  Batch batch(whole, 1);
  for (const Part& part : parts) {
    for (int agent = 0; agent < whole.agent_count(); ++agent)
      batch.restore(agent, part.batch.tallies()[agent]);
  }
  return batch;
}

}  // namespace lslab
