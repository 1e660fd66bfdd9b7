#include "labs/bandit/scene/bandit_stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/language.h"
#include "labs/bandit/descriptor.h"
#include "labs/bandit/engine/reference.h"
#include "labs/bandit/scene/game_trials.h"

namespace lslab {

void BanditStage::open(const Experiment& experiment) {
  game_shown = false;
  people.follow(experiment);
  SteppedStage::open(experiment);
  const auto movable = std::ranges::find_if(experiment.agents, [](const AgentChoice& agent) {
    return agent.values.uses(kBanditReference);
  });
  if (movable != experiment.agents.end())
    set_focus(static_cast<int>(movable - experiment.agents.begin()));
}

void BanditStage::show(const Experiment& experiment) {
  people.follow(experiment);
  SteppedStage::show(experiment);
}

LongWork* BanditStage::work_in(PageView view) {
  if (view == choices::kPeopleView) return &people.work();
  people.hide();
  return nullptr;
}

std::string BanditStage::detail_in(PageView view) const {
  return view == choices::kPeopleView ? people.detail() : "";
}

std::optional<std::vector<Export>> BanditStage::data_files(PageView view) {
  return view == choices::kPeopleView ? std::optional(people.data_files()) : std::nullopt;
}

std::vector<Export> BanditStage::more_files() {
  if (!game || !game->verdict()) return {};
  return {{"game.csv", N_("Your game, with a row for each pull"),
           [this] { return csv_of_games({game->code()}); }}};
}

Pairs BanditStage::import_data(std::string_view bytes, bool /*settings_locked*/) {
  // A chat log's names are not kept.
  const std::vector<GameCode> games = games_in(bytes);
  people.take(std::make_shared<const std::string>(games.empty() ? std::string(bytes)
                                                                : csv_of_games(games)));
  game_shown = false;
  return {{"view", std::string(choices::kPeopleView.id)}};
}

bool BanditStage::update(double seconds, const HasTime& has_time) {
  return !game_shown && SteppedStage::update(seconds, has_time);
}

std::vector<Figure> BanditStage::figures(const Batch& /*batch*/, PageView view) {
  if (view == choices::kPeopleView) return people.figures();
  if (view != PageView::kWatch || !map.complete()) return {};
  const auto reference = fixed_reference();
  return {{"map",
           tr("Every pair of odds, for {}", labels()[focus_]),
           {kColumnWidth, 305},
           [this](Canvas& canvas, Rect area) {
             draw_map(canvas, area, map.grid(), {map_measure, fixed_reference()});
           },
           labels()[focus_] + (reference ? tr(", with R = {}", *reference) : "")}};
}

OwnWork BanditStage::own_work() const {
  OwnWork work;
  if (people.own_text()) work[std::string(choices::kLayout.name)] = people.own_text();
  if (!game) return work;
  // The game's arms, its number, and then each pull.
  std::string text = fmt::format("{},{}", game->arms(), game->experiment().values.whole(kFirstRun));
  for (const Pull& pull : game->pulls()) text += fmt::format(",{}", pull.arm);
  work["game"] = std::make_shared<const std::string>(std::move(text));
  return work;
}

void BanditStage::restore(std::string_view name, const std::shared_ptr<const std::string>& text) {
  if (name == choices::kLayout.name) return people.take(text);
  const auto numbers = kFirstRun.range->parse_list(*text).value_or(std::vector<double>());
  if (name != "game" || numbers.size() < 2 || numbers[0] < 2 || numbers[0] > BlindGame::kMostArms ||
      numbers[1] >= 1 << GameCode::kNumberBits)
    throw bad_value(name, *text, N_("as the page saved it"));
  game.emplace(static_cast<int>(numbers[0]), static_cast<int>(numbers[1]));
  for (const double arm : std::span(numbers).subspan(2)) game->pull(static_cast<int>(arm));
}

void BanditStage::show_detail(std::string_view detail) {
  game_shown = false;
  if (detail == "game") show_game();
  people.show_detail(detail);
}

void BanditStage::start_over(const Guide& guide) {
  if (guide.activity != nullptr && game) start_game(game->arms());
}

void BanditStage::start_game(int arms) {
  game.emplace(arms, static_cast<int>(std::random_device{}() % (1U << GameCode::kNumberBits)));
}

void BanditStage::follow(const Guide& guide) {
  game_shown = false;
  if (guide.activity != nullptr) show_game();
}

void BanditStage::show_game() {
  if (!game) start_game(2);
  game_shown = true;
}

void BanditStage::set_focus(int agent) {
  focus_ = agent;
  map.follow(with_references(), focus_);
}

NamedNumbers BanditStage::named_numbers(int agent) const {
  return tracks_.at(agent).reasons().named;
}

void BanditStage::start_tracks() {
  tracks_.clear();
  for (int agent = 0; agent < experiment_.agent_count(); ++agent)
    tracks_.emplace_back(experiment_, agent, run_);
}

void BanditStage::step_tracks() {
  for (BanditTrack& track : tracks_) track.pull();
}

const Setting* BanditStage::setting_of(const Change& change, const Experiment& experiment) const {
  if (change.what == kOdds) {
    const bool fits = change.agent == 0 && change.place < Arms::of(experiment.values).count &&
                      change.value >= 0 && change.value <= 1;
    return fits ? &kArms : nullptr;
  }
  return change.what == kReferenceLine ? dragged_setting(kBanditReference, change, experiment)
                                       : nullptr;
}

void BanditStage::make(const Change& change) {
  if (change.what == kReferenceLine) return tracks_[change.agent - 1].fix_reference(change.value);
  for (BanditTrack& track : tracks_) track.set_odds(change.place, change.value);
}

// After the last pull there would be nothing left for it to change.
void BanditStage::drag(Change change) {
  if (finished()) toggle_play();
  this->change(change);
}

void BanditStage::drag_odds(int arm, double odds) {
  if (tracks_.front().odds().at(arm) != odds) drag({.what = kOdds, .place = arm, .value = odds});
}

bool BanditStage::can_drag_reference() const {
  return experiment_.agents[focus_].values.uses(kBanditReference);
}

void BanditStage::drag_reference(double reference) {
  if (!can_drag_reference() || fixed_reference() == reference) return;
  drag({.what = kReferenceLine, .agent = focus_ + 1, .value = reference});
  set_focus(focus_);
}

std::optional<double> BanditStage::fixed_reference() const {
  if (!can_drag_reference()) return tracks_[focus_].reasons().reference;
  const Value value = with_references().agents[focus_].values[kBanditReference];
  return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value))
                                               : std::nullopt;
}

Experiment BanditStage::with_references() const {
  Experiment experiment = experiment_;
  for (const Change& change : sandbox_) {
    if (change.what == kReferenceLine)
      experiment.agents[change.agent - 1].values.set(kBanditReference, change.value);
  }
  return experiment;
}

Experiment BanditStage::with_sandbox() const {
  Experiment experiment = with_references();
  if (std::ranges::count(sandbox_, kOdds, &Change::what) > 0)
    experiment.values.set(kArms, Arms::with_odds(tracks_.front().odds()).text());
  return experiment;
}

std::shared_ptr<Scene> bandit_scene() { return std::make_shared<BanditStage>(); }

}  // namespace lslab
