// Every lab.
#pragma once

#include <array>
#include <vector>

#include "labs/bandit/descriptor.h"
#include "labs/causal/descriptor.h"
#include "labs/episodic/acrobot/descriptor.h"
#include "labs/episodic/maze/descriptor.h"
#include "labs/episodic/mountain_car/descriptor.h"
#include "labs/grid/descriptor.h"

namespace lslab {

// The first is the default.
inline constexpr std::array kLabs{kAcrobotLab, kMountainCarLab, kBanditLab,
                                  kCausalLab,  kGridLab,        kMazeLab};

// One part of every descriptor. It is picked out by the compiler, so a program links only the parts
// that it asks for, and the command line needs no scene or panel.
template <auto kPart>
inline constexpr auto kOfEachLab = [] {
  std::array<std::remove_cvref_t<decltype(kLabs[0].*kPart)>, kLabs.size()> parts{};
  for (std::size_t i = 0; i < parts.size(); ++i) parts.at(i) = kLabs.at(i).*kPart;
  return parts;
}();

template <auto kPart>
auto part_of(const Lab& lab) {
  return kOfEachLab<kPart>.at(std::ranges::find(labs(), &lab) - labs().begin());
}

}  // namespace lslab
