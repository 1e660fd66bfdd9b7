// A class's games, set beside the agents.
#include <algorithm>
#include <cmath>
#include <map>

#include "core/language.h"
#include "core/samples.h"
#include "core/text.h"
#include "experiment/resolve.h"
#include "experiment/standings.h"
#include "labs/bandit/descriptor.h"
#include "labs/bandit/engine/bandit_lab.h"
#include "labs/bandit/scene/blind_game.h"

namespace lslab {

namespace {

struct Contestant {
  std::string name;
  std::vector<Score> scores;  // game by game

  // `worst` is the regret of a typical game that is played as badly as can be.
  [[nodiscard]] Contender regrets(double worst) const {
    Contender regrets{{}, {0, worst}};
    for (const Score& score : scores) regrets.figures.push_back(score.regret);
    return regrets;
  }

  [[nodiscard]] std::string mean(int Score::* count) const {
    double sum = 0;
    for (const Score& score : scores) sum += score.*count;
    return with_decimals(sum / static_cast<double>(scores.size()), 1);
  }
};

constexpr Interval kPossibleRegret{0, BlindGame::kPulls};

std::string against_class(const Contender& agent, const Contender& students, int agents) {
  if (std::ssize(agent.figures) < kFewestRunsToTell)
    return std::string(tr("Too few games to tell"));
  const auto lower = gap_between(agent, students, kPossibleRegret, agents).lower;
  if (!lower) return std::string(tr("No clear difference"));
  return std::string(lower == 0 ? tr("Beats the class") : tr("Loses to the class"));
}

// The class first, and then each kind of agent.
std::vector<Contestant> play_again(const std::vector<GameCode>& games) {
  std::vector<Contestant> players{{std::string(tr("The class"))}};
  for (const GameCode& game : games) {
    const Experiment experiment = game_experiment(game.arms, game.number);
    players.resize(1 + experiment.agents.size());
    players[0].scores.push_back(score_of(pulls_in(experiment, game.pulls)));
    for (int agent = 0; agent < experiment.agent_count(); ++agent) {
      players[1 + agent].name = tr(experiment.agents[agent].kind->title);
      players[1 + agent].scores.push_back(play_alone(experiment, agent));
    }
  }
  return players;
}

ClassTable bandit_table(const std::vector<GameCode>& games) {
  const std::vector<Contestant> players = play_again(games);
  // Of N even draws from 0 to 1, the best and the worst lie (N - 1) / (N + 1) apart on average.
  const double worst = BlindGame::kPulls * (games[0].arms - 1.0) / (games[0].arms + 1);
  std::multimap<double, const Contestant*> by_regret;
  for (const Contestant& player : players)
    by_regret.emplace(summary_of(player.regrets(worst).figures).mean, &player);
  const double most = std::max(by_regret.rbegin()->first, 1.0);
  ClassTable table{
      {tr("The bandit with {} arms: {}", games[0].arms, counted(std::ssize(games), "game")),
       std::string(tr("Each agent played each student's game, with the same odds and the same "
                      "luck. Regret is the wins given up against always pulling the best arm: less "
                      "is better. In brackets is a 95% interval.")),
       {{N_("Player"), N_("Regret"), N_("Wins"), N_("Switches"), N_("Game for game")}}}};
  const Measure& measure = lab_named("bandit").measures[kRegret];
  for (const auto& [regret, player] : by_regret) {
    const bool is_class = player == players.data();
    if (is_class) table.marked = static_cast<int>(table.bars.size());
    table.bars.push_back(regret / most);
    const Contender own = player->regrets(worst);
    const auto agents = static_cast<int>(players.size()) - 1;
    table.words.table.push_back(
        {player->name,
         with_interval(estimate_of(summary_of(own.figures), own.extremes, kPossibleRegret),
                       measure),
         player->mean(&Score::wins), player->mean(&Score::switches),
         is_class ? "" : against_class(own, players[0].regrets(worst), agents)});
  }
  return table;
}

// One for each number of arms that was played.
std::vector<ClassTable> tables_of_games(std::span<const CodeBits> codes) {
  std::map<int, std::vector<GameCode>> by_arms;
  for (const CodeBits& bits : codes) {
    const GameCode game = GameCode::read(bits).value();
    by_arms[game.arms].push_back(game);
  }
  std::vector<ClassTable> tables;
  tables.reserve(by_arms.size());
  for (const auto& [arms, games] : by_arms) tables.push_back(bandit_table(games));
  return tables;
}

}  // namespace

constexpr ClassActivity kClassOfPlayers{GameCode::kLetter, rewrite_code<GameCode>, tables_of_games};

}  // namespace lslab
