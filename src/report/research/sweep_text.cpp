#include "report/research/sweep_text.h"

#include <fmt/format.h>

#include "core/language.h"
#include "core/text.h"
#include "report/json.h"
#include "report/result_text.h"
#include "report/tables.h"

namespace lslab {
namespace {

// For the agents from `first` to just before `end`, which have the same axes.
std::string points_table(const Sweep& sweep, const SweepStandings& standings, int first, int end) {
  const Measure& measure = sweep.base().lab->measures.front();
  TextRows rows(1 + sweep.size());
  for (const SweepAxis& axis : sweep.axes_of(first)) rows[0].push_back(axis.key);
  const std::string alignment = std::string(rows[0].size(), '<') + std::string(end - first, '>');
  for (int point = 0; point < sweep.size(); ++point) {
    for (const Pair& pair : sweep.pairs_at(point, first)) rows[1 + point].push_back(pair.value);
  }
  const auto labels = sweep.labels();
  for (int agent = first; agent < end; ++agent) {
    const auto best = best_point(sweep, standings, agent);
    rows[0].push_back(labels[agent] + "  ");
    for (int point = 0; point < sweep.size(); ++point) {
      const Standing& standing = standings[point][agent];
      const char caution = standing.often_timed_out() ? '~' : ' ';
      rows[1 + point].push_back(fmt::format("{}{}{}", with_interval(standing.mean, measure),
                                            standing.diverged > 0 ? '!' : caution,
                                            best == point ? '*' : ' '));
    }
  }
  return aligned(rows, alignment) + "\n";
}

std::string points_table(const Sweep& sweep, const SweepStandings& standings) {
  const int agents = sweep.base().agent_count();
  const int together = sweep.is_by_agent() ? 1 : agents;
  std::string text;
  for (int first = 0; first < agents; first += together)
    text += points_table(sweep, standings, first, first + together);
  return fmt::format(
      "{}* is each agent's best.{}{}\n", text,
      any_standing(standings, &Standing::diverged) ? " ! has runs that diverged." : "",
      any_standing(standings, &Standing::often_timed_out)
          ? " ~ timed out in 5% of episodes or more."
          : "");
}

}  // namespace

std::string point_text(const Sweep& sweep, int point, int agent) {
  std::string text;
  for (const auto& [key, value] : sweep.pairs_at(point, agent))
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", key, value);
  return text;
}

std::string tuning_outcome(const Sweep& tuning, const SweepStandings& standings, int agent) {
  const std::string label = tuning.labels().at(agent);
  const auto best = best_point(tuning, standings, agent);
  if (!best) return tr("{} does the same at every value, and is left as it was.", label);
  return tr("{} gets {}{}.", label, point_text(tuning, *best, agent),
            is_at_edge(tuning, *best, agent) ? tr(", at the edge of what was tried") : "");
}

std::string sweep_table(const Sweep& sweep, const SweepStandings& standings) {
  return fmt::format("Mean {} (95% interval)\n\n{}\nlink    {}\n", sweep.base().lab->headline,
                     points_table(sweep, standings), sweep_link(sweep));
}

std::string tuning_table(const Sweep& tuning, const SweepStandings& standings) {
  std::string notes = "\n";
  for (int agent = 0; agent < tuning.base().agent_count(); ++agent)
    notes += tuning_outcome(tuning, standings, agent) + "\n";
  return fmt::format("Tuned on seed {}\n\n{}{}\nReported on seed {}\n\n",
                     to_text(tuning.base().values[kSeed]), points_table(tuning, standings), notes,
                     to_text(on_other_seed(tuning.base()).values[kSeed]));
}

std::string sweep_json_piece(const Sweep& sweep, int point, const Batch& batch) {
  // A link has nothing that JSON would escape.
  const std::string before =
      point == 0 ? fmt::format(R"({{"link":"{}","points":[)", sweep_link(sweep)) : ",";
  return before + "\n" + result_json(batch) + (point + 1 == sweep.size() ? "\n]}\n" : "");
}

std::string sweep_csv_piece(const Sweep& sweep, int point, const Batch& batch) {
  const InLanguage english(nullptr);
  std::string keys;
  std::string values;
  for (const auto& [key, value] : sweep.pairs_at(point)) {
    keys += key + ",";
    values += value + ",";
  }
  return (point == 0 ? keys + csv_header(*sweep.base().lab) : "") +
         csv_rows(batch, sweep.labels(), values);
}

}  // namespace lslab
