// The end of a blind game: how the agents did on the same draws, and which played most like the
// user.
#pragma once

#include <string>
#include <vector>

#include "labs/bandit/engine/comparison.h"
#include "report/canvas.h"

namespace lslab {

struct Rival {
  const AgentInfo* kind;
  Score score;
  Likeness likeness;
};

struct Verdict {
  std::vector<double> odds;
  Score score;
  std::vector<Rival> rivals;
};

// Which agents the user resembles, or why that cannot be told.
std::string resemblance(const Verdict& verdict);

// Each draws downwards from the top of `column`, and returns the height used.
float draw_scores(Canvas& canvas, Rect column, const Verdict& verdict);
float draw_likenesses(Canvas& canvas, Rect column, const Verdict& verdict);

}  // namespace lslab
