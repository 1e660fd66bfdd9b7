#include "app/causal/import.h"

#include <utility>

#include "app/causal/causal_scene.h"
#include "core/csv.h"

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

bool import_data(App& app, std::string_view bytes) {
  const auto table = as_one_table(bytes);
  auto fits = table ? std::vector<StudyFit>() : fit_all(read_ratings(bytes));
  if (table && app.framing().lock.has(Panel::kSettings))
    throw InputError("This link locks the settings, so the table cannot be changed.");
  app.open(app.link_to(lab_named("causal")));
  app.set(kView.key, table ? "table" : "people");
  if (table) {
    app.set(kTable.key, to_text(*table));
  } else {
    app.scene<CausalScene>().use_own(std::move(fits));
  }
  return !table;
}

}  // namespace lslab
