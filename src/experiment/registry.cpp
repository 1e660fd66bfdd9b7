// Every lab.
#include "experiment/bandit/bandit_lab.h"
#include "experiment/causal/causal_lab.h"
#include "experiment/episodic/tasks.h"
#include "experiment/grid/grid_lab.h"

namespace lslab {

const std::vector<const Lab*>& labs() {
  static const EpisodicLab acrobot = acrobot_lab();
  static const EpisodicLab car = mountain_car_lab();
  static const BanditLab bandit;
  static const CausalLab causal;
  static const GridLab grid;
  static const std::vector<const Lab*> all{&acrobot, &car, &bandit, &causal, &grid};
  return all;
}

}  // namespace lslab
