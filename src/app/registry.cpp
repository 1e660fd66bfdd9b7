// Every lab's scene.
#include "app/bandit/bandit_stage.h"
#include "app/causal/causal_scene.h"
#include "app/episodic/stage.h"
#include "app/grid/grid_stage.h"

namespace lslab {

std::unique_ptr<Scene> create_scene(const Lab& lab) {
  if (lab.name == "bandit") return std::make_unique<BanditStage>();
  if (lab.name == "causal") return std::make_unique<CausalScene>();
  if (lab.name == "gridworld") return std::make_unique<GridStage>();
  if (lab.has_episodes) return std::make_unique<Stage>();
  throw unregistered(lab, __FILE_NAME__);
}

}  // namespace lslab
