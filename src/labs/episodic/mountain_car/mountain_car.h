// MountainCar, as in Gymnasium: a car too weak to climb the hill must first back up the other side.
#pragma once

#include "core/language.h"
#include "labs/episodic/engine/environment.h"

namespace lslab {

constexpr double kCarLeftEnd = -1.2;
constexpr double kCarRightEnd = 0.6;
constexpr double kCarGoal = 0.5;

inline constexpr Setting kGoalReward{
    .key = "goal_reward",
    .label = N_("Reward at the goal"),
    .initial = 0.0,
    .range = Range{.min = -1, .max = 100},
    .slider = Slider{.min = -1, .max = 1},
    .origin = Origin::kOurs,
    .help = N_("What the last step pays; all others pay -1. Gymnasium pays -1 here too, which "
               "makes every reward per step exactly -1 and leaves LSRL nothing to work with.")};

const EnvironmentKind& mountain_car();

}  // namespace lslab
