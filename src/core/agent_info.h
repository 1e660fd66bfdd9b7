#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/setting.h"

namespace lslab {

// Places in the palette. A kind of agent has the same one in every lab.
enum Look : std::uint8_t {
  kBlue,
  kOrange,
  kGreen,
  kSky,
  kVermilion,
  kPink,
  kIndigo,
  kOlive,
  kWine,
  kTeal,
  kGrey
};

// What links, controls and docs need to know of a kind of agent, in any lab.
struct AgentInfo {
  std::string_view name;   // as in a1=NAME
  std::string_view title;  // as in a legend
  std::string_view help;
  Look look = kBlue;
  Settings settings;
  // The keys, as in a link, that make the typed agent choose as this one does, if any can.
  std::string (*as_formula)(const Values& values) = nullptr;
};

}  // namespace lslab
