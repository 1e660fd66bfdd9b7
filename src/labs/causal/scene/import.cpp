// A user's ratings, or a block of two by two counts.

#include <utility>

#include "core/language.h"
#include "labs/causal/scene/causal_scene.h"

namespace lslab {

void CausalScene::take_ratings(std::shared_ptr<const std::string> text) {
  Ratings ratings = read_ratings(DataFiles(*text));
  people_of_ = nullptr;
  own_ = fit_all(std::move(ratings.studies), models_);
  reading_ = std::move(ratings.reading);
  own_text_ = std::move(text);
  choose_own(true);
}

Pairs CausalScene::import_data(std::string_view bytes, bool settings_locked) {
  const Pair view{std::string(kView.key), std::string(kOneTable.id)};
  if (const auto block = read_table_block(bytes)) {
    if (settings_locked)
      throw InputError(N_("This link locks the settings, so the table cannot be changed."));
    pasted_ = *block;
    return {view, {std::string(kTable.key), to_text(block->table)}};
  }
  take_ratings(std::make_shared<const std::string>(bytes));
  return {{view.key, std::string(kPeople.id)}};
}

}  // namespace lslab
