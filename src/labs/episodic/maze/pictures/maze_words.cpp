#include "labs/episodic/maze/pictures/maze_words.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/engine/learning_settings.h"
#include "labs/episodic/engine/tau.h"
#include "labs/episodic/maze/engine/routes.h"
#include "labs/episodic/pictures/aspiration.h"
#include "report/tables.h"

namespace lslab {
namespace {

struct Rates {
  double alpha;
  double gamma;
};

// A value that has grown large leaves no room for its last digits.
std::string as_term(double x) { return as_factor(std::abs(x) < 100 ? x : std::round(10 * x) / 10); }

// Eq. 6, for Q or for tau.
Formula error_correction(const std::string& symbol, const std::string& ahead_symbol, Rates rates,
                         double reward, double before, std::optional<double> ahead) {
  const double target = reward + rates.gamma * ahead.value_or(0);
  return {
      .name = tr("New {}", symbol),
      .symbols = {fmt::format("{0} + α ({1}{2} − {0})", symbol, symbol == "Q" ? tr("reward") : "1",
                              ahead ? " + γ " + ahead_symbol : "")},
      .numbers = {fmt::format("{0} + {1}·({2}{3} − {0})", as_term(before), as_factor(rates.alpha),
                              as_reward(reward),
                              ahead ? " + " + as_factor(rates.gamma) + "·" + as_term(*ahead) : "")},
      .result = "= " + with_decimals(before + rates.alpha * (target - before),
                                     std::abs(before) < 100 ? 3 : 1)};
}

std::string_view kind_of_cell(char letter) {
  if (is_treasure(letter)) return tr("Treasure");
  if (letter == kGoal) return tr("Goal");
  if (letter == kCliff) return tr("Cliff");
  if (letter == kWall) return tr("Wall");
  return tr(letter == kStart ? N_("Start") : N_("Floor"));
}

}  // namespace

std::string walk_status(const EpisodeSummary& episode, std::span<const Frame> frames, double step) {
  const EpisodeOutcome& outcome = episode.outcome;
  if (step < outcome.steps) {
    const auto& aim = frames[static_cast<std::size_t>(step)].reasons.aim;
    return tr("Step {}{}", with_commas(static_cast<int>(step) + 1),
              aim ? tr(aim->satisfied ? N_(", satisfied") : N_(", searching")) : "");
  }
  if (episode.diverged) return capitalised(tr("diverged"));
  return tr("{}, reward {}",
            outcome.reached_goal ? counted(outcome.steps, "step") : std::string(tr("Timed out")),
            as_reward(outcome.reward));
}

std::string step_in_words(const std::string& agent, const Maze& maze, const Update& update) {
  const std::string way = lowercased(tr(kMazeMoves.at(update.action).name));
  const std::string place = place_name(maze, update.cell);
  const std::string reward = as_reward(update.move.reward);
  if (update.move.landing != update.move.cell)
    return tr("{} went {} from {}, fell, and got {}.", agent, way, place, reward);
  if (update.move.cell == update.cell)
    return tr("{} tried to go {} from {}, stayed put, and got {}.", agent, way, place, reward);
  return tr("{} went {} from {}, and got {}.", agent, way, place, reward);
}

std::vector<Formula> update_formulas(const Knowledge& knowledge, const Values& agent,
                                     bool off_policy) {
  const auto& [cell, action, move, before, after] = knowledge.update.value();
  // A user's own agent may learn by any rule.
  if (!agent.has(kAlpha) || !agent.has(kGamma)) {
    return {{.name = tr("New {}", "Q"),
             .symbols = {std::string(tr("Q + what it has learned"))},
             .numbers = {as_factor(before.q[action]) + " + " +
                         as_factor(after.q[action] - before.q[action])},
             .result = "= " + with_decimals(after.q[action], 3)}};
  }

  const Rates rates{agent.number(kAlpha), agent.number(kGamma)};
  const auto& [state, next_action, next] = knowledge.frame;
  const auto unless_ended = [ends = move.ends](double x) {
    return ends ? std::nullopt : std::optional(x);
  };
  std::vector formulas{error_correction(
      "Q", std::string(off_policy ? tr("best next Q") : tr("next move's Q")), rates, move.reward,
      before.q[action], unless_ended(off_policy ? std::ranges::max(next.q) : next.q[next_action]))};
  if (tau_in(before) != nullptr && !(agent.has(kTau) && agent.is(kTau, "count"))) {
    formulas.push_back(error_correction("τ", std::string(tr("next move's τ")), rates, 1,
                                        (*tau_in(before))[action],
                                        unless_ended((*tau_in(next))[next_action])));
  }
  return formulas;
}

Description describe_maze(const Maze& maze, const Knowledge& knowledge, const std::string& agent) {
  Description words{tr("The maze of {}", agent)};
  if (std::ssize(knowledge.cells) != maze.size()) return words;
  words.table = {{N_("Cell"), N_("Kind"), N_("Visits"), N_("Likeliest move"), N_("Highest Q")}};
  const bool has_aim = knowledge.frame.reasons.aim.has_value();
  if (has_aim) words.table[0].emplace_back(N_("Satisfied or searching"));
  int visited = 0;
  int satisfied = 0;
  for (int cell = 0; cell < maze.size(); ++cell) {
    const CellKnowledge& known = knowledge.cells[cell];
    const bool is_known = is_floor(maze[cell]) && known.visits() > 0;
    if (!is_known && maze[cell] == kOpen) continue;
    auto& row = words.table.emplace_back(words.table[0].size());
    row[0] = place_name(maze, cell);
    row[1] = kind_of_cell(maze[cell]);
    if (is_treasure(maze[cell])) row[1] += {' ', maze[cell]};
    if (!is_known) continue;
    ++visited;
    satisfied += int{known.satisfied()};
    const auto likeliest = CellChoice{known}.winner();
    row[2] = with_commas(known.visits());
    row[3] = tr(likeliest ? kMazeMoves.at(*likeliest).name : N_("a tie"));
    row[4] = with_decimals(std::ranges::max(known.reasons.q), 2);
    if (has_aim) row[5] = tr(known.satisfied() ? N_("Satisfied") : N_("Searching"));
  }
  words.summary =
      tr("The maze is {} wide and {} high. The agent is at {}, and has moved from {}.",
         maze.columns(), maze.rows(), place_name(maze, knowledge.cell), counted(visited, "cell"));
  if (has_aim) words.summary += tr(" It is satisfied in {}.", counted(satisfied, "cell"));
  return words;
}

Description describe_cell(const std::string& title, const CellChoice& choice) {
  const ArmsChart chart = chart_of(choice, 0);
  Description words{title,
                    why_it_wins(choice),
                    {{N_("Action"), N_("Tried"), N_("Chance of being chosen"), chart.rate_name}}};
  if (chart.reference) {
    words.summary += tr(" Its aim is {}.", with_decimals(chart.reference, 4));
  }
  if (!chart.value_name.empty() || choice.known.reasons.scores)
    words.table[0].emplace_back(N_("Value"));
  for (int action = 0; action < std::ssize(chart.arms); ++action) {
    const ChartedArm& arm = chart.arms[action];
    words.table.push_back({arm.name, with_commas(choice.known.tries.at(action)),
                           percent(choice.known.reasons.probabilities[action]),
                           with_decimals(arm.rate, 4)});
    if (arm.value || choice.known.reasons.scores)
      words.table.back().push_back(as_number(arm.value.value_or(choice.known.values()[action])));
  }
  return words;
}

}  // namespace lslab
