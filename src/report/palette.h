#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "experiment/experiment.h"

namespace lslab {

struct Color {
  std::uint32_t rgb = 0;
  float alpha = 1;

  [[nodiscard]] Color faded(float factor) const { return {rgb, alpha * factor}; }
};

// Lengths that are drawn and skipped in turn; empty for a solid line.
using Dashes = std::span<const float>;

struct Stroke {
  Color color;
  float width = 1;
  Dashes dashes;
};

struct Palette {
  Color page;
  Color panel;
  Color control;
  Color rule;
  Color ink;
  Color muted;
  Color reference;  // R_c, and searching for it
  Color success;
  Color warning;
  std::array<Stroke, kMostAgents> looks;   // by AgentInfo::look
  std::array<Stroke, kMostAgents> agents;  // each one's colour and dashes, the same everywhere
};

// For each agent, its place among the looks.
std::vector<std::size_t> looks_of(const Experiment& experiment);

// The first agent of each kind has that kind's own look, whichever others come and go.
Palette palette_for(const Experiment& experiment, bool dark);

}  // namespace lslab
