// The Acrobot: two links hang from a bar, and only the joint between them has a motor.
#pragma once

#include "core/language.h"
#include "labs/episodic/engine/environment.h"

namespace lslab {

inline constexpr std::array<std::string_view, 4> kPhysicsNames{N_("paper"), "sutton", "gymnasium",
                                                               "gymnasium-nips"};
inline constexpr std::array<std::string_view, 4> kPhysicsKeys{
    "torque=10&substeps=1&max_steps=2000", "torque=1&substeps=4&max_steps=2000",
    "torque=1&substeps=1&max_steps=500", "torque=1&substeps=1&max_steps=500"};

inline constexpr Setting kPhysics{
    .key = "physics",
    .label = N_("Physics"),
    .initial = "paper",
    .words = kPhysicsNames,
    .implies = kPhysicsKeys,
    .origin = Origin::kPaper,
    .help = N_(
        "The equations of motion. paper is eq. 22-31. sutton adds the centripetal term of Sutton & "
        "Barto's book, and lets the joint turn freely. gymnasium is Acrobot-v1: the same, with a "
        "Runge-Kutta step and a random start. gymnasium-nips leaves that term out again.")};

inline constexpr Setting kTorque{
    .key = "torque",
    .label = N_("Torque"),
    .initial = 10.0,
    .range = Range{.min = 0, .max = 100},
    .slider = Slider{.min = 1, .max = 20},
    .origin = Origin::kOurs,
    .rare = true,
    .help = N_("The motor's strength in N m. The paper gives both 1 and 10 in one sentence, and we "
               "take 10. Sutton uses 1.")};

inline constexpr Setting kSubsteps{
    .key = "substeps",
    .label = N_("Substeps"),
    .initial = 1.0,
    .range = Range{.min = 1, .max = 100, .whole = true},
    .slider = Slider{.min = 1, .max = 8},
    .origin = Origin::kPaper,
    .rare = true,
    .help =
        N_("How many steps of the integrator an action lasts: 0.05 s each, or 0.2 s for Gymnasium. "
           "The paper takes one (we read its \"0.05 min\" as seconds). Sutton takes four.")};

const EnvironmentKind& acrobot();

}  // namespace lslab
