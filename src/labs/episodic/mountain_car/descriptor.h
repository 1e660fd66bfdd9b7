#pragma once

#include "labs/episodic/descriptor.h"

namespace lslab {

std::unique_ptr<Lab> mountain_car_engine(const LabInfo& info);

inline constexpr Descriptor kMountainCarLab =
    episodic_descriptor("mountaincar",
                        {.place = 40,
                         .title = N_("Mountain car"),
                         .about = N_("The same learners in a car too weak to climb its hill")},
                        mountain_car_engine);

}  // namespace lslab
