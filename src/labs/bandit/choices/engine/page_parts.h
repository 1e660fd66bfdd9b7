#pragma once

#include "experiment/lab_info.h"

namespace lslab::choices {

inline constexpr PageView kPeopleView{{"people", N_("People")}};

}  // namespace lslab::choices
