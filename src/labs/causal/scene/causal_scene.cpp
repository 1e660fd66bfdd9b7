#include "labs/causal/scene/causal_scene.h"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "labs/causal/descriptor.h"

namespace lslab {

namespace {

constexpr std::string_view kOwn = "own.";
constexpr std::string_view kEach = ".each";

}  // namespace

void CausalScene::show(const Experiment& experiment) {
  table_ = table_of(experiment);
  view_ = kCausalViews.at(experiment.values.choice(kView));
  share_of_cause.reset();

  Values typed = experiment.values;
  for (const Setting* other : experiment.lab->settings) {
    if (other->vocabulary == nullptr) typed.set(*other, other->default_value());
  }
  if (std::exchange(typed_, typed) == typed) return;
  models_ = causal_models(typed);
  people_of_ = nullptr;
  for (auto* fits : {&published_, &own_}) {
    std::vector<Study> studies;
    for (StudyFit& fit : *fits) studies.push_back(std::move(fit.study));
    *fits = fit_all(std::move(studies), models_);
  }
}

bool CausalScene::update(double seconds, const HasTime& /*has_time*/) {
  return view_ == kTakePart && participant && participant->update(seconds);
}

void CausalScene::take_part(double seed) {
  participant_seed_ = seed;
  participant.emplace(Random(mix(static_cast<std::uint64_t>(seed), 0)));
  participant->tag = static_cast<int>(std::random_device{}() % (1U << RatingsCode::kTagBits));
}

OwnWork CausalScene::own_work() const {
  OwnWork work;
  if (own_text_) work["ratings"] = own_text_;
  if (!participant) return work;
  // The seed and the tag, and then each rating.
  std::string text = fmt::format("{},{}", to_text(participant_seed_), participant->tag);
  for (const double rating : participant->ratings()) text += "," + to_text(rating);
  work["participant"] = std::make_shared<const std::string>(std::move(text));
  return work;
}

std::string CausalScene::detail() const {
  if (view_ != kPeople || (study == 0 && !showing_own_)) return "";
  return fmt::format("{}{}{}", showing_own_ ? kOwn : "", study + 1,
                     showing_own_ && each_person ? kEach : "");
}

void CausalScene::show_detail(std::string_view detail) {
  each_person = detail.ends_with(kEach);
  if (each_person) detail.remove_suffix(kEach.size());
  const bool own = detail.starts_with(kOwn);
  if (view_ == kPeople) choose_own(own);
  const Range numbers{1, static_cast<double>(studies().size()), true};
  if (const auto number = numbers.parse(detail.substr(own ? kOwn.size() : 0));
      number && own == showing_own_)
    study = static_cast<int>(*number) - 1;
}

void CausalScene::start_over(const Guide& /*guide*/) {
  if (view_ == kTakePart && participant) take_part(participant_seed_);
}

void CausalScene::restore(std::string_view name, const std::shared_ptr<const std::string>& text) {
  if (name == "ratings") return take_ratings(text);
  const auto numbers = kSeed.range.value_or(Range{}).parse_list(*text);
  if (name != "participant" || !numbers || numbers->size() < 2)
    throw bad_value(name, *text, N_("as the page saved it"));
  take_part(numbers->front());
  participant->tag = static_cast<int>(std::min(numbers->at(1), 1e3));
  for (const double rating : std::span(*numbers).subspan(2)) {
    participant->show_all_trials();
    participant->rate(std::min(rating, 100.0));
  }
}

const PeopleFit& CausalScene::people_fit() {
  const StudyFit& fit = studies()[study];
  if (std::exchange(people_of_, &fit) != &fit) people_fit_.emplace(fit);
  return *people_fit_;
}

void CausalScene::choose_own(bool own) {
  showing_own_ = own && has_own();
  study = 0;
}

std::shared_ptr<Scene> causal_scene() { return std::make_shared<CausalScene>(); }

}  // namespace lslab
