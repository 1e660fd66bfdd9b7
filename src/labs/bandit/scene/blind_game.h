// The user pulls arms whose odds are hidden, and is then set beside every kind of agent.
#pragma once

#include <vector>

#include "labs/bandit/pictures/verdict_picture.h"
#include "labs/bandit/scene/game_code.h"

namespace lslab {

// One run of every kind of agent. `number` chooses the odds and the draws.
Experiment game_experiment(int arms, int number);
std::vector<Pull> pulls_in(const Experiment& game, std::span<const int> arms);
// Named by the code.
choices::Person player_of(const GameCode& game);

class BlindGame {
 public:
  static constexpr int kPulls = GameCode::kPulls;
  static constexpr int kMostArms = 5;

  BlindGame(int arms, int number);

  // Does nothing once the game is over, or for an arm that is not there.
  void pull(int arm);

  [[nodiscard]] int arms() const { return bandit_.arm_count(); }
  [[nodiscard]] const std::vector<Pull>& pulls() const { return pulls_; }
  // None until the last pull, so that nothing can show the odds early.
  [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }
  [[nodiscard]] GameCode code() const;
  // One run of all the agents, with this game's odds and draws.
  [[nodiscard]] const Experiment& experiment() const { return experiment_; }

 private:
  Experiment experiment_;
  Bandit bandit_;
  std::vector<Pull> pulls_;
  std::optional<Verdict> verdict_;
};

}  // namespace lslab
