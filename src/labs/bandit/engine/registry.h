// Every bandit agent. Each is defined in a file of its own in this folder, or beside its near twin.
#pragma once

#include <vector>

#include "labs/bandit/engine/bandit_agent.h"

namespace lslab {

BanditKind ls_player();
BanditKind lsrl_player();
BanditKind rs_player();
BanditKind greedy_player();
BanditKind egreedy_player();
BanditKind softmax_player();
BanditKind ucb1_player();
BanditKind ucb1_tuned_player();
BanditKind thompson_player();

inline const std::vector<BanditKind>& bandit_agents() {
  static const std::vector<BanditKind> kinds{
      ls_player(),      lsrl_player(), rs_player(),         greedy_player(),  egreedy_player(),
      softmax_player(), ucb1_player(), ucb1_tuned_player(), thompson_player()};
  return kinds;
}

}  // namespace lslab
