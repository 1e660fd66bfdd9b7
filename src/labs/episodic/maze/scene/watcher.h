// A replay that stops in the middle of an episode, to ask the agent about every cell.
#pragma once

#include <optional>
#include <vector>

#include "labs/episodic/maze/pictures/knowledge.h"
#include "labs/episodic/scene/track.h"

namespace lslab {

class Watcher {
 public:
  // Goes to a step of the track's episode, which was played in `maze`. Returns whether it is there.
  bool seek(const Track& track, const Maze& maze, int step, const HasTime& has_time);
  // After a `seek` that got there. Until then the old knowledge stays.
  void look(const Track& track, const Maze& maze);

  [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }

 private:
  void start(const RunOfAgent& source, const Maze& maze);
  void take_step(const Maze& maze);

  RunOfAgent source_;
  std::optional<Replay> replay_;
  int step_ = 0;
  Frame frame_;     // decided at that step, and not yet carried out
  Reasons before_;  // of the cell of the step before, as they were until this step's update
  std::vector<std::array<int, kMazeMoves.size()>> tries_;
  bool looked_ = false;
  Knowledge knowledge_;
};

}  // namespace lslab
