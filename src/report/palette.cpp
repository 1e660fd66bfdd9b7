#include "report/palette.h"

#include <algorithm>
#include <vector>

namespace lslab {
namespace {

// web/base.css repeats some of these for the HTML parts.
constexpr Palette kLight{.page = {0xf1f3f7},
                         .panel = {0xffffff},
                         .control = {0xedf0f5},
                         .rule = {0xdde1e9},
                         .ink = {0x1a2130},
                         .muted = {0x5a6476},
                         .reference = {0x6d35d6},
                         .success = {0x0a744f},
                         .warning = {0xb3410a}};
constexpr Palette kDark{.page = {0x0f131a},
                        .panel = {0x191f2a},
                        .control = {0x262e3d},
                        .rule = {0x323b4d},
                        .ink = {0xe9edf5},
                        .muted = {0x9ca7ba},
                        .reference = {0xb99aff},
                        .success = {0x52d6a0},
                        .warning = {0xffa166}};

// Okabe & Ito's colour-blind-safe set and then Paul Tol's muted one: darkened to a contrast of 3 on
// white, and lightened for the dark page.
using AgentColors = std::array<std::uint32_t, kMostAgents>;
constexpr AgentColors kLightAgents{0x0072b2, 0xc78700, 0x009e73, 0x3c9bd3, 0xd55e00, 0xcc79a7,
                                   0x332288, 0x999933, 0x882255, 0x3da090, 0x777777, 0xcc6677};
constexpr AgentColors kDarkAgents{0x3592dd, 0xf0b030, 0x1fbf92, 0x9ad7fb, 0xf0762b, 0xe08fbe,
                                  0x8b80f0, 0xbdbd4f, 0xc9558f, 0x7dd6c7, 0xaaaaaa, 0xee8f9e};

constexpr std::array<float, 2> kLong{9, 4};
constexpr std::array<float, 2> kDotted{2.5, 3};
constexpr std::array<float, 2> kShort{5, 3};
constexpr std::array<float, 4> kDashDot{9, 3, 2.5, 3};
constexpr std::array<float, 2> kLonger{16, 3};
constexpr std::array<float, 2> kSparse{4, 6};
constexpr std::array<float, 4> kPairedDots{2.5, 2, 2.5, 6};
constexpr std::array<float, 6> kDashDotDot{8, 2, 2, 2, 2, 2};
constexpr std::array<float, 4> kLongShort{11, 2.5, 5, 2.5};
constexpr std::array<float, 2> kSpaced{8, 7};
constexpr std::array<float, 4> kPairedDashes{6, 2, 6, 6};
// No two alike, for print in grey.
constexpr std::array<Dashes, kMostAgents> kPatterns{
    kLong,         kDotted,     {},          kShort,     kDashDot, kLonger,
    kPairedDashes, kPairedDots, kDashDotDot, kLongShort, kSpaced,  kSparse};

}  // namespace

// Further agents of a kind take the first that are left.
std::vector<std::size_t> looks_of(const Experiment& experiment) {
  constexpr std::size_t kNone = kMostAgents;
  const auto& agents = experiment.agents;
  std::vector<std::size_t> looks(agents.size(), kNone);
  for (const AgentInfo* kind : experiment.lab->agent_kinds) {
    const auto first = std::ranges::find(agents, kind, &AgentChoice::kind);
    if (first != agents.end() && std::ranges::count(looks, kind->look) == 0)
      looks[first - agents.begin()] = kind->look;
  }
  std::size_t next = 0;
  for (std::size_t& look : looks) {
    if (look != kNone) continue;
    while (std::ranges::count(looks, next) > 0) ++next;
    look = next;
  }
  return looks;
}

Palette palette_for(const Experiment& experiment, bool dark) {
  Palette palette = dark ? kDark : kLight;
  for (std::size_t look = 0; look < palette.looks.size(); ++look) {
    palette.looks.at(look) = {
        {(dark ? kDarkAgents : kLightAgents).at(look)}, 2, kPatterns.at(look)};
  }
  std::size_t agent = 0;
  for (const std::size_t look : looks_of(experiment))
    palette.agents.at(agent++) = palette.looks.at(look);
  return palette;
}

}  // namespace lslab
