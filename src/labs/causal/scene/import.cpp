// A user's ratings, or a block of two by two counts.

#include <utility>

#include "core/language.h"
#include "labs/causal/scene/causal_scene.h"

namespace lslab {

Imported CausalScene::import_data(std::string_view bytes, bool settings_locked) {
  const Pair view{std::string(kView.key), std::string(kOneTable.id)};
  if (const auto block = read_table_block(bytes)) {
    if (settings_locked)
      throw InputError(N_("This link locks the settings, so the table cannot be changed."));
    pasted_ = *block;
    return {{view, {std::string(kTable.key), to_text(block->table)}}};
  }
  Ratings ratings = read_ratings(bytes);
  own_ = fit_all(std::move(ratings.studies));
  reading_ = std::move(ratings.reading);
  choose_own(true);
  return {{{view.key, std::string(kPeople.id)}}, true};
}

}  // namespace lslab
