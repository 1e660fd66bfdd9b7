#include "app/causal/causal_scene.h"

#include <random>
#include <utility>

#include <fmt/format.h>

namespace lslab {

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

}  // namespace lslab
