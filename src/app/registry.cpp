// Every lab's scene.
#include "app/acrobot/stage.h"
#include "app/bandit/bandit_stage.h"
#include "app/causal/causal_scene.h"

namespace lslab {

std::unique_ptr<Scene> create_scene(const Lab& lab) {
  if (lab.name == "bandit") return std::make_unique<BanditStage>();
  if (lab.name == "causal") return std::make_unique<CausalScene>();
  return std::make_unique<Stage>();
}

}  // namespace lslab
