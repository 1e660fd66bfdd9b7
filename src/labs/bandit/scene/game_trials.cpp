#include "labs/bandit/scene/game_trials.h"

#include <algorithm>

#include "labs/bandit/descriptor.h"
#include "labs/bandit/scene/blind_game.h"
#include "reading/header.h"
#include "report/reading_report.h"

namespace lslab {
namespace {

bool has_trials(std::string_view text) {
  try {
    const DataFiles data(text);
    const Header header = find_header(data.files.front().text, choices::kLayout, data);
    return data.answers.has("kind") || !header.uses[choices::kChoice].empty();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::vector<GameCode> games_in(std::string_view text) {
  if (!choices::kLayout.also_takes(text) || has_trials(text)) return {};
  const std::array activities{&kClassOfPlayers};
  FoundCodes found = find_codes(text, activities);
  std::erase_if(found.damaged,
                [](const std::string& code) { return !code.starts_with(choices::kGameCodeStart); });
  if (!found.damaged.empty())
    throw InputError(tr("These codes are mistyped or cut short: {}.", quoted_names(found.damaged)));
  std::vector<GameCode> games;
  games.reserve(found.codes.size());
  for (const std::string& code : found.codes)
    games.push_back(GameCode::read(bits_of_code(code)).value());
  return games;
}

std::string csv_of_games(const std::vector<GameCode>& games) {
  choices::Choices all;
  for (const GameCode& game : games) all.people.push_back(player_of(game));
  return trials_csv(all);
}

}  // namespace lslab
