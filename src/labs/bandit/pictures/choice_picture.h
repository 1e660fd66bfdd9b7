// Why a bandit agent pulls the arm that it does: its table of counts, and its formula filled in.
#pragma once

#include "labs/bandit/engine/bandit_agent.h"
#include "report/canvas.h"

namespace lslab {

// Whether some arm's rate reaches the reference, which the agent must have.
bool is_satisfied(const BanditReasons& reasons);

void draw_choice(Canvas& canvas, Rect area, const BanditReasons& reasons, int agent,
                 std::string_view help);

}  // namespace lslab
