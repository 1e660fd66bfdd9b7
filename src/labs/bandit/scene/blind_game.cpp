#include "labs/bandit/scene/blind_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "experiment/link.h"
#include "formula/typed_settings.h"
#include "labs/bandit/engine/bandit_lab.h"

namespace lslab {
namespace {

Bandit bandit_of(const Experiment& experiment) {
  BanditRun run(experiment, 0);
  run.start(experiment, experiment.values.whole(kFirstRun));
  return run.bandit;
}

}  // namespace

Experiment game_experiment(int arms, int number) {
  Experiment experiment = parse_link(fmt::format(
      "lab=bandit&arms=random:{}&steps={}&runs=1&first_run={}", arms, BlindGame::kPulls, number));
  experiment.agents.clear();
  for (const AgentInfo* kind : experiment.lab->agent_kinds) {
    if (kind->name != kTypedAgent) experiment.agents.emplace_back(*kind);
  }
  return experiment;
}

std::vector<Pull> pulls_in(const Experiment& game, std::span<const int> arms) {
  Bandit bandit = bandit_of(game);
  std::vector<Pull> pulls;
  pulls.reserve(arms.size());
  for (const int arm : arms) pulls.emplace_back(Ints{} + arm, bandit.pull(Ints{} + arm));
  return pulls;
}

choices::Person player_of(const GameCode& game) {
  const Experiment experiment = game_experiment(game.arms, game.number);
  const std::vector<double> odds = bandit_of(experiment).odds();
  choices::Person player{game.text(), game.arms};
  for (const Pull& pull : pulls_in(experiment, game.pulls)) {
    player.trials.push_back(
        {pull.won ? 1.0 : 0.0, pull.arm, static_cast<int>(player.trials.size())});
    player.means.insert(player.means.end(), odds.begin(), odds.end());
  }
  return player;
}

BlindGame::BlindGame(int arms, int number)
    : experiment_(game_experiment(arms, number)), bandit_(bandit_of(experiment_)) {}

GameCode BlindGame::code() const {
  GameCode code{arms(), experiment_.values.whole(kFirstRun), std::vector<int>(pulls_.size())};
  std::ranges::transform(pulls_, code.pulls.begin(), &Pull::arm);
  return code;
}

void BlindGame::pull(int arm) {
  if (verdict_ || arm < 0 || arm >= arms()) return;
  pulls_.emplace_back(Ints{} + arm, bandit_.pull(Ints{} + arm));
  if (pulls_.size() < kPulls) return;
  verdict_ = {bandit_.odds(), score_of(pulls_)};
  for (int agent = 0; agent < experiment_.agent_count(); ++agent) {
    verdict_->rivals.push_back({experiment_.agents[agent].kind, play_alone(experiment_, agent)});
  }
  verdict_->fit = fit_person(player_of(code()), choices::Method(true), false);
}

}  // namespace lslab
