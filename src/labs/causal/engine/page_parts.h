// The lab's own views and panels, as links name them.
#pragma once

#include <array>

#include "experiment/lab_info.h"

namespace lslab {

inline constexpr PageView kOneTable{{"table", N_("One table")}};
inline constexpr PageView kPeople{{"people", N_("People's ratings")}};
inline constexpr PageView kTakePart{{"take-part", N_("Take part")}};
inline constexpr std::array kCausalViews{kOneTable, kPeople, kTakePart};

inline constexpr Panel kTablePanel{{"table", N_("Table")}};
inline constexpr Panel kModelsPanel{{"models", N_("Six models")}};
inline constexpr Panel kBiasesPanel{{"biases", N_("Two biases")}};
inline constexpr Panel kGroundPanel{{"ground", N_("Figure and ground")}};

}  // namespace lslab
