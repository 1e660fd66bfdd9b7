#include "app/causal/causal_scene.h"

#include <random>
#include <utility>

#include <fmt/format.h>
#include "app/app.h"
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

void CausalScene::show(const Experiment& experiment) {
  table_ = table_of(experiment);
  taking_part_ = experiment.values.is(kView, "take-part");
  share_of_cause.reset();
}

bool CausalScene::update(double seconds, const HasTime& /*has_time*/) {
  return taking_part_ && participant && participant->update(seconds);
}

void CausalScene::take_part(double seed) {
  participant_seed_ = seed;
  participant.emplace(Random(mix(static_cast<std::uint64_t>(seed), 0)));
  participant->tag = static_cast<int>(std::random_device{}() % (1U << RatingsCode::kTagBits));
}

// The participant's seed and tag, and then each rating.
std::string CausalScene::keepsake() const {
  if (!participant) return "";
  std::string text = fmt::format("{},{}", to_text(participant_seed_), participant->tag);
  for (const double rating : participant->ratings()) text += "," + to_text(rating);
  return text;
}

void CausalScene::restore(std::string_view keepsake) {
  const auto numbers = kSeed.range.value_or(Range{}).parse_list(keepsake);
  if (!numbers || numbers->size() < 2) return;
  take_part(numbers->front());
  participant->tag = static_cast<int>(std::min(numbers->at(1), 1e3));
  for (const double rating : std::span(*numbers).subspan(2)) {
    participant->show_all_trials();
    participant->rate(std::min(rating, 100.0));
  }
}

void CausalScene::use_own(std::vector<StudyFit> fits) {
  own_ = std::move(fits);
  choose_own(true);
}

void CausalScene::choose_own(bool own) {
  showing_own_ = own && has_own();
  study = 0;
}

bool import_data(App& app, std::string_view bytes) {
  const auto table = as_one_table(bytes);
  auto fits = table ? std::vector<StudyFit>() : fit_all(read_ratings(bytes));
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
