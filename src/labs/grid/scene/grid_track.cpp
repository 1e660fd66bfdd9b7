#include "labs/grid/scene/grid_track.h"

#include <utility>

namespace lslab {

GridTrack::GridTrack(const Experiment& experiment, int agent, int run) : run_(experiment, agent) {
  run_.start(experiment.random_for_run(run));
  next_ = run_.choose();
}

void GridTrack::step() {
  movers_before_ = {world().agent(), world().enemies()};
  const Outcome expected = agent().forecast(world().view(), next_).outcome;
  last_ = {next_, std::exchange(steered_, false), expected, run_.step(next_)};
  reward_ += reward_of(last_->result.outcome);
  ++steps_;
  if (sizes_.empty() || steps_ > 1.01 * sizes_.back().step)
    sizes_.push_back({steps_, agent().size()});
  next_ = run_.choose();
}

void GridTrack::steer(int move) {
  next_ = move;
  steered_ = true;
}

void GridTrack::impose(const Layout& layout) {
  run_.world.impose(layout);
  movers_before_ = {world().agent(), world().enemies()};
  next_ = run_.choose();
}

}  // namespace lslab
