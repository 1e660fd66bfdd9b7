#pragma once

#include <array>
#include <cstdint>
#include <span>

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
  std::array<Color, 12> agents;

  // An agent's colour and dash pattern, the same everywhere.
  [[nodiscard]] Stroke agent_stroke(int agent) const;
};

const Palette& palette_for(bool dark);

}  // namespace lslab
