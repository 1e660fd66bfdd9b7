#include "labs/bandit/scene/bandit_stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/language.h"
#include "labs/bandit/descriptor.h"
#include "labs/bandit/engine/reference.h"

namespace lslab {

void BanditStage::open(const Experiment& experiment) {
  game_shown = false;
  SteppedStage::open(experiment);
  const auto movable = std::ranges::find_if(experiment.agents, [](const AgentChoice& agent) {
    return agent.values.has(kBanditReference);
  });
  if (movable != experiment.agents.end())
    set_focus(static_cast<int>(movable - experiment.agents.begin()));
}

void BanditStage::show(const Experiment& experiment) {
  dragged_references_.clear();
  odds_dragged_ = false;
  SteppedStage::show(experiment);
}

bool BanditStage::update(double seconds, const HasTime& has_time) {
  return !game_shown && SteppedStage::update(seconds, has_time);
}

std::vector<Figure> BanditStage::figures(const Batch& /*batch*/, PageView view) {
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

// Whether it is shown, its arms, its number, and then each pull.
std::string BanditStage::saved_state() const {
  if (!game) return "";
  std::string text = fmt::format("{:d},{},{}", game_shown, game->arms(),
                                 game->experiment().values.whole(kFirstRun));
  for (const Pull& pull : game->pulls()) text += fmt::format(",{}", pull.arm);
  return text;
}

void BanditStage::restore(std::string_view saved_state) {
  const auto numbers = kFirstRun.range->parse_list(saved_state).value_or(std::vector<double>());
  if (numbers.size() < 3 || numbers[1] < 2 || numbers[1] > BlindGame::kMostArms ||
      numbers[2] >= 1 << GameCode::kNumberBits)
    return;
  game_shown = numbers[0] == 1;
  game.emplace(static_cast<int>(numbers[1]), static_cast<int>(numbers[2]));
  for (const double arm : std::span(numbers).subspan(3)) game->pull(static_cast<int>(arm));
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

void BanditStage::start_tracks() {
  tracks_.clear();
  for (int agent = 0; agent < experiment_.agent_count(); ++agent)
    tracks_.emplace_back(experiment_, agent, run_);
}

void BanditStage::step_tracks() {
  for (BanditTrack& track : tracks_) track.pull();
}

void BanditStage::drag_odds(int arm, double odds) {
  if (tracks_.front().odds().at(arm) == odds) return;
  odds_dragged_ = true;
  change([this, arm, odds] {
    for (BanditTrack& track : tracks_) track.set_odds(arm, odds);
  });
}

bool BanditStage::can_drag_reference() const {
  return experiment_.agents[focus_].values.has(kBanditReference);
}

void BanditStage::drag_reference(double reference) {
  if (!can_drag_reference() || fixed_reference() == reference) return;
  dragged_references_[focus_] = reference;
  change([this, agent = focus_, reference] { tracks_[agent].fix_reference(reference); });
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
  for (const auto& [agent, reference] : dragged_references_)
    experiment.agents[agent].values.set(kBanditReference, reference);
  return experiment;
}

Experiment BanditStage::with_sandbox() const {
  Experiment experiment = with_references();
  if (odds_dragged_) experiment.values.set(kArms, Arms::with_odds(tracks_.front().odds()).text());
  return experiment;
}

std::shared_ptr<Scene> bandit_scene() { return std::make_shared<BanditStage>(); }

}  // namespace lslab
