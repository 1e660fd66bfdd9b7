// One run of one grid-world agent, step by step, with its next move already chosen so that it can
// be shown.
#pragma once

#include <optional>
#include <vector>

#include "labs/grid/engine/grid_run.h"
#include "labs/grid/pictures/feature_chart.h"
#include "labs/grid/pictures/world_picture.h"

namespace lslab {

class GridTrack {
 public:
  struct LastStep {
    int move = 0;
    bool steered = false;
    Outcome expected = kNothing;
    GridWorld::Step result{};
  };

  GridTrack(const Experiment& experiment, int agent, int run);

  void step();
  // The next move is the user's. The agent learns from it as from its own.
  void steer(int move);
  void impose(const Layout& layout);
  // Brings `accuracy` up to date, which is too costly for every step.
  void examine() { accuracy_ = 1.0 * run_.right_pairs() / kPairs; }

  [[nodiscard]] const GridWorld& world() const { return run_.world; }
  [[nodiscard]] const GridAgent& agent() const { return *run_.agent; }
  [[nodiscard]] int next_move() const { return next_; }
  [[nodiscard]] const std::optional<LastStep>& last() const { return last_; }
  [[nodiscard]] const Movers& movers_before() const { return movers_before_; }
  [[nodiscard]] double reward() const { return reward_; }
  [[nodiscard]] double accuracy() const { return accuracy_; }
  // Every step at first, and then ever fewer.
  [[nodiscard]] const std::vector<SizeAt>& sizes() const { return sizes_; }

 private:
  GridRun run_;
  int steps_ = 0;
  int next_ = 0;
  bool steered_ = false;
  std::optional<LastStep> last_;
  Movers movers_before_;
  double reward_ = 0;
  double accuracy_ = 0;
  std::vector<SizeAt> sizes_;
};

}  // namespace lslab
