#include "labs/episodic/pictures/words.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/pictures/outcome_text.h"

namespace lslab {

Description describe_reasons(const Frame& frame, const Task& task) {
  const Reasons& reasons = frame.reasons;
  Description words{N_("Why this action"),
                    tr("It chooses {}.", tr(task.actions[frame.action].name)),
                    {{N_("Action"), "Q", N_("Chance of being chosen")}}};
  if (const auto& aim = reasons.aim) {
    words.summary +=
        tr(" {}, at a reference of {}: {}.", tr(aim->satisfied ? N_("Satisfied") : N_("Searching")),
           as_rate(aim->reference), as_steps(aim->reference, task.pay));
  }
  if (reasons.terms) words.table[0].insert(words.table[0].end(), {"τ", "Q/τ", "LSRL"});
  for (int action = 0; action < task.action_count(); ++action) {
    std::vector row{std::string(tr(task.actions[action].name)), as_number(reasons.q[action]),
                    percent(reasons.probabilities[action])};
    if (const auto& terms = reasons.terms) {
      row.push_back(as_number(terms->tau[action]));
      row.push_back(with_decimals(reward_per_step(reasons.q[action], terms->tau[action]), 5));
      row.push_back(as_rate(terms->values[action]));
    }
    words.table.push_back(row);
  }
  return words;
}

Description describe_aspiration(const ReferenceChart& chart) {
  const auto history = chart.history;
  Description words{N_("Aspiration and result"), N_("Replaying…")};
  if (history.empty()) return words;
  words.summary = tr("Episode 1: {}. Episode {}: {}.", describe(history.front()),
                     with_commas(std::ssize(history)), describe(history.back()));
  words.table = {{capitalised(tr("episode")), N_("Achieved")}};
  if (history[0].reference)
    words.table[0].insert(words.table[0].end(), {N_("Aimed for"), N_("Searching")});
  for (const int index : some_of(static_cast<int>(history.size()))) {
    const EpisodeSummary& episode = history[index];
    words.table.push_back({with_commas(index + 1), describe(episode)});
    if (!episode.reference) continue;
    words.table.back().push_back(as_steps(*episode.reference, chart.task.pay));
    words.table.back().push_back(
        percent(1.0 * episode.searching_steps / std::max(episode.outcome.steps, 1)));
  }
  return words;
}

Description describe_state_maps(const StatePicture& picture) {
  constexpr int kStride = 5;
  const Variable& across = picture.inspector.variables()[picture.plane.variables[0]];
  const Variable& up = picture.inspector.variables()[picture.plane.variables[1]];
  const auto learned = static_cast<double>(std::ranges::count_if(picture.cells, &Opinion::learned));
  Description words{
      N_("Maps of what it has learned"),
      tr("It has learned something in {} of this plane, where the highest Q is {} at worst. Q is "
         "the sum of {}.",
         percent(learned / static_cast<double>(picture.cells.size())),
         with_decimals(std::ranges::min(picture.cells, {}, &Opinion::value).value, 0),
         counted(std::ssize(picture.inspector.active_tiles(picture.so_far.back().state)), "tile")),
      {{std::string(across.title), std::string(up.title), N_("Highest Q"), N_("Action")}}};
  if (picture.cells.front().satisfied) words.table[0].emplace_back(N_("Satisfied or searching"));
  const auto value = [](const Variable& variable, int index) {
    return with_decimals(std::lerp(variable.low, variable.high, (index + 0.5) / kStateMapSide), 2);
  };
  for (int x = kStride / 2; x < kStateMapSide; x += kStride) {
    for (int y = kStride / 2; y < kStateMapSide; y += kStride) {
      const Opinion& cell = picture.cells[y * kStateMapSide + x];
      if (!cell.learned) continue;
      words.table.push_back(
          {value(across, x), value(up, y), with_decimals(cell.value, 1),
           std::string(
               tr(cell.action ? picture.inspector.actions()[*cell.action].name : N_("a tie")))});
      if (cell.satisfied)
        words.table.back().emplace_back(tr(*cell.satisfied ? N_("Satisfied") : N_("Searching")));
    }
  }
  return words;
}

}  // namespace lslab
