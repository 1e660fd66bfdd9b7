// The lab's own defaults, and its presets.
#include "core/language.h"
#include "labs/episodic/engine/episodic_lab.h"
#include "labs/episodic/mountain_car/descriptor.h"
#include "labs/episodic/mountain_car/mountain_car.h"
#include "labs/episodic/mountain_car/picture.h"

namespace lslab {

std::unique_ptr<Lab> mountain_car_engine(const LabInfo& info) {
  static constexpr Setting kCarEpisodes = with_default(kEpisodes, 200, Origin::kOurs);
  static constexpr Setting kCarMaxSteps = with_default(kMaxSteps, 2000, Origin::kOurs);
  static constexpr Setting kCarTilings = with_default(kTilings, 10, Origin::kOurs);
  static constexpr Setting kCarBins = with_default(kBins, 9, Origin::kOurs);
  auto lab = std::make_unique<EpisodicLab>(
      info, mountain_car(), car_picture,
      Settings{&kCarEpisodes, &kCarMaxSteps, &kCarTilings, &kCarBins});
  lab->presets = {{"gymnasium", N_("As in Gymnasium"),
                   N_("MountainCar-v0: 200 steps at most, and the goal pays -1 like any step, so "
                      "Q/τ tells LSRL nothing."),
                   "max_steps=200&goal_reward=-1"}};
  return lab;
}

}  // namespace lslab
