// One run of one agent, pull by pull, with its next choice already made so that it can be shown.
#pragma once

#include <deque>

#include "labs/bandit/engine/comparison.h"

namespace lslab {

class BanditTrack {
 public:
  static constexpr std::size_t kMostRecent = 200;

  BanditTrack(const Experiment& experiment, int agent, int run) : run_(experiment, agent) {
    run_.start(experiment, run);
    next_ = run_.agent->choose();
  }

  void pull() {
    score_.add(recent_.emplace_back(next_, run_.pull(next_)));
    if (recent_.size() > kMostRecent) recent_.pop_front();
    next_ = run_.agent->choose();
  }

  void set_odds(int arm, double odds) {
    run_.bandit.set_odds(arm, odds);
    run_.agent->hear_oracle(run_.bandit.midpoint());
    next_ = run_.agent->choose();  // its reference may have moved
  }

  void fix_reference(double reference) {
    run_.agent->fix_reference(reference);
    next_ = run_.agent->choose();
  }

  [[nodiscard]] BanditReasons reasons() const { return run_.agent->reasons(); }
  [[nodiscard]] std::vector<double> odds() const { return run_.bandit.odds(); }
  [[nodiscard]] const Score& score() const { return score_; }
  [[nodiscard]] const std::deque<Pull>& recent() const { return recent_; }

 private:
  BanditRun run_;
  Ints next_{};
  Score score_;
  std::deque<Pull> recent_;
};

}  // namespace lslab
