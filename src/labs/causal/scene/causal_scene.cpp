#include "labs/causal/scene/causal_scene.h"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "labs/causal/descriptor.h"

namespace lslab {

void CausalScene::show(const Experiment& experiment) {
  table_ = table_of(experiment);
  view_ = kCausalViews.at(experiment.values.choice(kView));
  share_of_cause.reset();
}

bool CausalScene::update(double seconds, const HasTime& /*has_time*/) {
  return view_ == kTakePart && participant && participant->update(seconds);
}

void CausalScene::take_part(double seed) {
  participant_seed_ = seed;
  participant.emplace(Random(mix(static_cast<std::uint64_t>(seed), 0)));
  participant->tag = static_cast<int>(std::random_device{}() % (1U << RatingsCode::kTagBits));
}

// The participant's seed and tag, and then each rating.
std::string CausalScene::saved_state() const {
  if (!participant) return "";
  std::string text = fmt::format("{},{}", to_text(participant_seed_), participant->tag);
  for (const double rating : participant->ratings()) text += "," + to_text(rating);
  return text;
}

void CausalScene::restore(std::string_view saved_state) {
  const auto numbers = kSeed.range.value_or(Range{}).parse_list(saved_state);
  if (!numbers || numbers->size() < 2) return;
  take_part(numbers->front());
  participant->tag = static_cast<int>(std::min(numbers->at(1), 1e3));
  for (const double rating : std::span(*numbers).subspan(2)) {
    participant->show_all_trials();
    participant->rate(std::min(rating, 100.0));
  }
}

void CausalScene::choose_own(bool own) {
  showing_own_ = own && has_own();
  study = 0;
}

std::shared_ptr<Scene> causal_scene() { return std::make_shared<CausalScene>(); }

}  // namespace lslab
