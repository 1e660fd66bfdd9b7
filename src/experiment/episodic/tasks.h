// The labs with episodes: each is an environment, its agents and its presets.
#pragma once

#include "experiment/episodic/episodic_lab.h"

namespace lslab {

EpisodicLab acrobot_lab();
EpisodicLab mountain_car_lab();

}  // namespace lslab
