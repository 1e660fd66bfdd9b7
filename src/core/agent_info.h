#pragma once

#include <string_view>

#include "core/setting.h"

namespace lslab {

// What links, controls and docs need to know of a kind of agent, in any lab.
struct AgentInfo {
  std::string_view name;   // as in a1=NAME
  std::string_view title;  // as in a legend
  std::string_view help;
  Settings settings;
};

}  // namespace lslab
