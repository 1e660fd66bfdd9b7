// The maps of what the focused agent has learned. They are made only while they are looked at.
#pragma once

#include <optional>

#include "labs/episodic/engine/state_map.h"
#include "labs/episodic/scene/track.h"

namespace lslab {

class Inside {
 public:
  // Keeps the last maps while `track` is still seeking.
  void look(const Track& track, const State& now);
  // Swaps the two if the other side has it already.
  void choose(int side, int variable);

  // None before the first look.
  [[nodiscard]] const Inspector* inspector() const { return inspector_ ? &*inspector_ : nullptr; }
  [[nodiscard]] const std::vector<Opinion>& map() const { return map_; }
  [[nodiscard]] const Plane& plane() const { return plane_; }
  [[nodiscard]] int episode() const { return episode_; }

  bool follows = true;  // the other variables are as on the stage; if not, they are 0

 private:
  std::optional<Inspector> inspector_;
  RunOfAgent source_;
  int episode_ = -1;
  std::optional<std::array<int, 2>> chosen_;
  Plane plane_;
  std::vector<Opinion> map_;
};

}  // namespace lslab
