#include "report/palette.h"

namespace lslab {
namespace {

// The agents' colours are Okabe & Ito's colour-blind-safe set and then Paul Tol's muted one,
// lightened for the dark page. web/style.css repeats the neutral colours for the HTML parts.
constexpr Palette kLight{.page = {0xf1f3f7},
                         .panel = {0xffffff},
                         .control = {0xedf0f5},
                         .rule = {0xdde1e9},
                         .ink = {0x1a2130},
                         .muted = {0x5a6476},
                         .reference = {0x6d35d6},
                         .success = {0x0b7a53},
                         .warning = {0xb3410a},
                         .agents = {{{0x0072b2},
                                     {0xe69f00},
                                     {0x009e73},
                                     {0x56b4e9},
                                     {0xd55e00},
                                     {0xcc79a7},
                                     {0x332288},
                                     {0x999933},
                                     {0x882255},
                                     {0x44aa99},
                                     {0x777777},
                                     {0xcc6677}}}};

constexpr Palette kDark{.page = {0x0f131a},
                        .panel = {0x191f2a},
                        .control = {0x262e3d},
                        .rule = {0x323b4d},
                        .ink = {0xe9edf5},
                        .muted = {0x9ca7ba},
                        .reference = {0xb99aff},
                        .success = {0x52d6a0},
                        .warning = {0xffa166},
                        .agents = {{{0x3592dd},
                                    {0xf0b030},
                                    {0x1fbf92},
                                    {0x9ad7fb},
                                    {0xf0762b},
                                    {0xe08fbe},
                                    {0x8b80f0},
                                    {0xbdbd4f},
                                    {0xc9558f},
                                    {0x7dd6c7},
                                    {0xaaaaaa},
                                    {0xee8f9e}}}};

}  // namespace

Stroke Palette::agent_stroke(int agent) const {
  static constexpr std::array<float, 2> kLong{9, 4};
  static constexpr std::array<float, 2> kDotted{2.5, 3};
  static constexpr std::array<float, 2> kShort{5, 3};
  static constexpr std::array<float, 4> kDashDot{9, 3, 2.5, 3};
  static constexpr std::array<float, 2> kLonger{16, 3};
  static constexpr std::array<Dashes, 6> kPatterns{kLong, kDotted, {}, kShort, kDashDot, kLonger};
  return {agents.at(agent), 2, kPatterns.at(agent % kPatterns.size())};
}

const Palette& palette_for(bool dark) { return dark ? kDark : kLight; }

}  // namespace lslab
