// Games as trials, so that they are fitted as any file of choices is.
#pragma once

#include <string>
#include <vector>

#include "labs/bandit/scene/game_code.h"

namespace lslab {

// The games of a text that holds codes and is no table of choices. Throws an InputError if a code
// is damaged, since its player would be left out unseen.
std::vector<GameCode> games_in(std::string_view text);

// Each player is named by the code.
std::string csv_of_games(const std::vector<GameCode>& games);

}  // namespace lslab
