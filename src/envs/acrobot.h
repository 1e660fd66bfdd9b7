// The Acrobot: two links hang from a bar, and only the joint between them has a motor.
#pragma once

#include "envs/environment.h"

namespace lslab {

constexpr double kAcrobotTimeStep = 0.05;  // seconds
constexpr double kAcrobotGoalHeight = 1;   // above the bar, in link lengths

inline constexpr std::array<std::string_view, 1> kPhysicsNames{"paper"};

inline constexpr Setting kPhysics{
    .key = "physics",
    .label = "Physics",
    .initial = "paper",
    .words = kPhysicsNames,
    .origin = Origin::kPaper,
    .rare = true,
    .help = "The equations of motion: the paper's eq. 22-31, with Sutton's masses and lengths."};

inline constexpr Setting kTorque{
    .key = "torque",
    .label = "Torque",
    .initial = 10.0,
    .range = Range{.min = 0, .max = 100},
    .slider = Slider{.min = 1, .max = 20},
    .origin = Origin::kOurs,
    .rare = true,
    .help =
        "The motor's strength in N m. The paper gives both 1 and 10 in one sentence, and we take "
        "10. Sutton uses 1."};

inline constexpr Setting kSubsteps{
    .key = "substeps",
    .label = "Substeps",
    .initial = 1.0,
    .range = Range{.min = 1, .max = 100, .whole = true},
    .slider = Slider{.min = 1, .max = 8},
    .origin = Origin::kPaper,
    .rare = true,
    .help =
        "How many Euler steps of 0.05 s an action lasts. The paper takes one (we read its \"0.05 "
        "min\" as seconds). Sutton takes four."};

const EnvironmentKind& acrobot();

}  // namespace lslab
