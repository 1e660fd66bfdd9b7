#pragma once

#include "labs/episodic/descriptor.h"

namespace lslab {

std::unique_ptr<Lab> acrobot_engine(const LabInfo& info);

inline constexpr Descriptor kAcrobotLab =
    episodic_descriptor("acrobot",
                        {.place = 30,
                         .title = N_("Acrobot"),
                         .about = N_("Learning to swing up with loosely symmetric reasoning")},
                        acrobot_engine);

}  // namespace lslab
