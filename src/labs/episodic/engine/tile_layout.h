// Which state variables each tiling looks at.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "labs/episodic/engine/percept.h"

namespace lslab {

struct TileLayout {
  // Consecutive tilings over the same variables.
  struct Group {
    unsigned variables;  // a bit for each
    int tilings;

    [[nodiscard]] bool sees(int variable) const { return ((variables >> variable) & 1U) != 0; }
  };

  int tilings = 0;
  int bins = 0;
  int variables = kStateVariables;
  // Sutton's (1996): equal shares of the tilings look at all the variables, at all but one, and so
  // on down to one alone.
  bool subsets = false;
  // Nothing is shifted, so that each whole value of a variable has a tile of its own.
  bool table = false;

  [[nodiscard]] std::vector<Group> groups() const {
    const unsigned all = (1U << variables) - 1;
    if (!subsets) return {{all, tilings}};
    std::vector<Group> groups;
    for (int left = tilings, size = variables; size > 0; --size) {
      std::vector<unsigned> sets;
      for (unsigned set = 1; set <= all; ++set) {
        if (std::popcount(set) == size) sets.push_back(set);
      }
      int share = (left + size - 1) / size;
      left -= share;
      for (auto waiting = static_cast<int>(sets.size()); share > 0; --waiting) {
        groups.push_back({sets[sets.size() - waiting], (share + waiting - 1) / waiting});
        share -= groups.back().tilings;
      }
    }
    return groups;
  }

  [[nodiscard]] std::int64_t tiles() const {
    std::int64_t total = 0;
    for (const Group& group : groups()) {
      std::int64_t tiles = group.tilings;
      for (int v = 0; v < variables; ++v) tiles *= group.sees(v) ? bins : 1;
      total += tiles;
    }
    return total;
  }
};

}  // namespace lslab
