// A user's ratings, or a block of two by two counts.

#include <utility>

#include "core/csv.h"
#include "core/language.h"
#include "labs/causal/scene/causal_scene.h"

namespace lslab {
namespace {

// Two rows of two cells, as a spreadsheet copies them.
std::optional<Value> as_one_table(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  if (text.size() > kLongest) return std::nullopt;
  std::vector<std::vector<std::string>> rows;
  for (CsvReader reader(text, '\t'); reader.next_row();) {
    if (!reader.cells().empty()) rows.push_back(reader.cells());
  }
  if (rows.size() != 2 || rows[0].size() != 2 || rows[1].size() != 2) return std::nullopt;
  return kTable.parse(kTable.key,
                      rows[0][0] + "," + rows[0][1] + "," + rows[1][0] + "," + rows[1][1]);
}

}  // namespace

Imported CausalScene::import_data(std::string_view bytes, bool settings_locked) {
  const Pair view{std::string(kView.key), std::string(kOneTable.id)};
  if (const auto table = as_one_table(bytes)) {
    if (settings_locked)
      throw InputError(N_("This link locks the settings, so the table cannot be changed."));
    return {{view, {std::string(kTable.key), to_text(*table)}}};
  }
  own_ = fit_all(read_ratings(bytes));
  choose_own(true);
  return {{{view.key, std::string(kPeople.id)}}, true};
}

}  // namespace lslab
