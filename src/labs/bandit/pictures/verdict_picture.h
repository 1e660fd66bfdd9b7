// The end of a blind game: how the agents did on the same draws, and which model of choices
// fits the user best.
#pragma once

#include <string>
#include <vector>

#include "labs/bandit/choices/engine/person_fit.h"
#include "labs/bandit/engine/comparison.h"
#include "report/canvas.h"

namespace lslab {

struct Rival {
  const AgentInfo* kind;
  Score score;
};

struct Verdict {
  std::vector<double> odds;
  Score score;
  std::vector<Rival> rivals;
  choices::PersonFit fit;  // by the usual Method
};

// Which models the user resembles, or why that cannot be told.
std::string resemblance(const Verdict& verdict);

// Each draws downwards from the top of `column`, and returns the height used.
float draw_scores(Canvas& canvas, Rect column, const Verdict& verdict);
float draw_likenesses(Canvas& canvas, Rect column, const Verdict& verdict);

}  // namespace lslab
