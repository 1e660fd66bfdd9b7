// Why a bandit agent pulls the arm that it does: its table of counts, and its formula filled in.
#pragma once

#include "agents/bandit/bandit_agent.h"
#include "report/canvas.h"

namespace lslab {

// With a reference: whether some arm's rate reaches it. Without: whether the arm has the best rate.
bool is_settled(const BanditReasons& reasons);

void draw_choice(Canvas& canvas, Rect area, const BanditReasons& reasons, int agent,
                 std::string_view help);

}  // namespace lslab
