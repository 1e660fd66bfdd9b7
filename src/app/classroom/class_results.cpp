#include "app/classroom/class_results.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "app/bandit/blind_game.h"
#include "app/causal/participant.h"
#include "core/language.h"
#include "core/text.h"
#include "experiment/standings.h"
#include "report/causal/fit_table.h"

namespace lslab {
namespace {

struct Player {
  std::string name;
  std::vector<Score> scores;  // game by game

  // Moments add up whole numbers that are not negative.
  [[nodiscard]] Estimate regret(const Player* less = nullptr) const {
    constexpr double kShift = BlindGame::kPulls;
    Moments moments;
    for (std::size_t i = 0; i < scores.size(); ++i)
      moments.add(std::llround(kOddsUnit * (kShift + scores[i].regret -
                                            (less != nullptr ? less->scores[i].regret : 0))));
    Estimate estimate{moments.mean(kOddsUnit) - kShift};
    if (const auto ci95 = moments.ci95(kOddsUnit))
      estimate.ci95 = {ci95->low - kShift, ci95->high - kShift};
    return estimate;
  }

  [[nodiscard]] std::string mean(int Score::* count) const {
    double sum = 0;
    for (const Score& score : scores) sum += score.*count;
    return with_decimals(sum / static_cast<double>(scores.size()), 1);
  }
};

std::string against_class(const Player& agent, const Player& students) {
  const auto gap = agent.regret(&students).ci95;
  if (!gap || std::ssize(agent.scores) < kFewestRunsToTell)
    return std::string(tr("Too few games to tell"));
  if (gap->high < 0) return std::string(tr("Beats the class"));
  return std::string(tr(gap->low > 0 ? "Loses to the class" : "No clear difference"));
}

// The class first, and then each kind of agent.
std::vector<Player> play_again(const std::vector<GameCode>& games) {
  std::vector<Player> players{{std::string(tr("The class"))}};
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
  const std::vector<Player> players = play_again(games);
  std::multimap<double, const Player*> by_regret;
  for (const Player& player : players) by_regret.emplace(player.regret().mean, &player);
  const double most = std::max(by_regret.rbegin()->first, 1.0);
  ClassTable table{
      {tr("The bandit with {} arms: {}", games[0].arms, counted(std::ssize(games), "game")),
       std::string(tr("Each agent played each student's game, with the same odds and the same "
                      "luck. Regret is the wins given up against always pulling the best arm: less "
                      "is better. ± is a 95% interval.")),
       {{"Player", "Regret", "Wins", "Switches", "Game for game"}}}};
  const Measure& measure = lab_named("bandit").measures[kRegret];
  for (const auto& [regret, player] : by_regret) {
    const bool is_class = player == players.data();
    if (is_class) table.marked = static_cast<int>(table.bars.size());
    table.bars.push_back(regret / most);
    table.words.table.push_back({player->name, with_margin(player->regret(), measure),
                                 player->mean(&Score::wins), player->mean(&Score::switches),
                                 is_class ? "" : against_class(*player, players[0])});
  }
  return table;
}

ClassTable ratings_table(const std::vector<RatingsCode>& codes) {
  const std::vector<Table> tables(Participant::tables().begin(), Participant::tables().end());
  std::vector<double> sums(tables.size());
  PerModel<int> closest{};
  int unfitted = 0;
  for (const RatingsCode& code : codes) {
    std::ranges::transform(sums, code.ratings, sums.begin(), std::plus{});
    const auto model =
        closest_model(StudyFit({"", tables, {code.ratings.begin(), code.ratings.end()}}));
    ++(model ? closest.at(*model) : unfitted);
  }
  const StudyFit fit({"", tables, sums});  // r² is the same for sums as for means
  ClassTable table{
      {tr("Judging a cause: {}", counted(std::ssize(codes), "student")),
       tr("r² is how much of the variation in the class's mean ratings a model accounts for: 1 is "
          "all of it. Students whom no model follows better than chance: {}.",
          unfitted),
       {{"Model", "r²", "Students closest to it"}}}};
  table.marked = closest_model(fit).value_or(-1);
  for (int model = 0; model < std::ssize(kCausalModels); ++model) {
    const ModelFit& of_model = fit.models.at(model);
    table.bars.push_back(of_model.r() > 0 ? of_model.r2().value_or(0) : 0);
    table.words.table.push_back({std::string(tr(kCausalModels.at(model).title)), r2_text(of_model),
                                 with_commas(closest.at(model))});
  }
  return table;
}

}  // namespace

std::vector<ClassTable> class_tables(const FoundCodes& codes) {
  std::map<int, std::vector<GameCode>> by_arms;
  for (const GameCode& game : codes.games) by_arms[game.arms].push_back(game);
  std::vector<ClassTable> tables;
  tables.reserve(by_arms.size() + 1);
  for (const auto& [arms, games] : by_arms) tables.push_back(bandit_table(games));
  if (!codes.ratings.empty()) tables.push_back(ratings_table(codes.ratings));
  for (ClassTable& table : tables) {
    for (std::string& title : table.words.table[0]) title = std::string(tr(title));
  }
  return tables;
}

}  // namespace lslab
