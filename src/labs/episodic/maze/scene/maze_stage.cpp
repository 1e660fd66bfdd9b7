#include "labs/episodic/maze/scene/maze_stage.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/engine/reference.h"
#include "labs/episodic/maze/descriptor.h"

namespace lslab {

void MazeStage::open(const Experiment& experiment) {
  *this = {};
  set_skipping(false);
  show(experiment);
}

void MazeStage::show(const Experiment& experiment) {
  const Maze next(experiment.values);
  // Cells would no longer mean the same.
  if (experiment_.lab == nullptr || next.columns() != maze().columns() ||
      next.size() != maze().size()) {
    watchers_.clear();
    pointing.reset();
    chosen_cell.reset();
    stroke_.reset();
  }
  Stage::show(experiment);
  watchers_.resize(tracks().size());
  if (pointing && pointing->agent >= std::ssize(watchers_)) pointing.reset();
}

const MazeStage::Shown& MazeStage::shown() const {
  if (!shown_ || shown_->values != world()) {
    const Maze maze(world());
    shown_ = {world(), maze, Routes(maze, world().whole(kMaxSteps))};
  }
  return *shown_;
}

bool MazeStage::seek_watchers(double step, const HasTime& has_time) {
  bool all = true;
  for (std::size_t agent = 0; agent < watchers_.size(); ++agent) {
    const RecordedEpisode& episode = tracks()[agent].episode();
    const int steps = episode.summary.outcome.steps;
    const bool stopped = episode.index < this->episode();  // it has diverged
    all &=
        watchers_[agent].seek(tracks()[agent], maze(),
                              stopped ? steps : std::min(static_cast<int>(step), steps), has_time);
  }
  return all;
}

bool MazeStage::seek_all(const HasTime& has_time) {
  return Stage::seek_all(has_time) && seek_watchers(step(), has_time);
}

void MazeStage::look_at(double step) {
  seek_watchers(step, [] { return true; });
  for (std::size_t agent = 0; agent < watchers_.size(); ++agent)
    watchers_[agent].look(tracks()[agent], maze());
}

bool MazeStage::update(double seconds, const HasTime& has_time) {
  const bool more = Stage::update(seconds, has_time);
  // A new episode has its first picture in this frame, if there is time.
  if (ready() || seek_all(has_time)) look_at(step());
  return more;
}

// The first episodes wander for thousands of steps, and the later ones are over in a dozen.
double MazeStage::haste() const {
  constexpr double kStepsAtOwnSpeed = 12;
  const bool applies = hurries && !driver() && speeds()[speed()].rate > 1;
  return applies ? std::max(step() / kStepsAtOwnSpeed, 1.0) : 1;
}

MazeStage::Mode MazeStage::mode() const {
  if (driver()) return Mode::kWalk;
  return drawing_ ? Mode::kDraw : Mode::kWatch;
}

void MazeStage::set_mode(Mode mode) {
  if ((mode == Mode::kWalk) != driver().has_value()) set_driving(mode == Mode::kWalk);
  if (drawing_) chosen_cell.reset();
  drawing_ = mode == Mode::kDraw;
  playing_ = !drawing_;
}

void MazeStage::walk(int action) {
  const auto& walker = driver();
  if (!walker || walker->finished()) return;
  steer(action);
  steer(std::nullopt);
  move_to(walker->episode().summary.outcome.steps + 1);
}

const Setting* MazeStage::setting_of(const Change& change, const Experiment& experiment) const {
  if (change.what != kPainted && change.what != kBlown)
    return Stage::setting_of(change, experiment);
  const Maze maze(experiment.values);
  const bool paints = change.what == kPainted;
  const double most = paints ? kCellLetters.size() - 1 : kStrongestWind;
  const bool fits = change.agent == 0 && change.place < (paints ? maze.size() : maze.columns()) &&
                    change.value == std::clamp(std::round(change.value), 0.0, most);
  if (!fits) return nullptr;
  return paints ? &kMap : &kWind;
}

void MazeStage::set_sandbox(Sandbox sandbox) {
  // With fewer episodes than before, what was drawn stays in sight.
  for (Change& change : sandbox) change.step = std::min(change.step, episodes() - 1);
  Stage::set_sandbox(std::move(sandbox));
  if (driver()) go_to(episode());
}

std::vector<NewWorld> MazeStage::new_worlds() const {
  std::vector<NewWorld> worlds;
  Maze maze(experiment_.values);
  const auto finish = [&] {
    if (!worlds.empty()) maze.write_to(worlds.back().values);
  };
  for (const Change& change : sandbox_) {
    if (change.agent != 0) continue;
    if (worlds.empty() || worlds.back().episode != change.step) {
      finish();
      worlds.push_back({change.step, experiment_.values});
    }
    const auto value = static_cast<int>(change.value);
    if (change.what == kBlown) maze.set_wind(change.place, value);
    // What has since been drawn in an earlier episode may rule it out.
    if (change.what == kPainted) maze.put(change.place, kCellLetters[value]);
  }
  finish();
  return worlds;
}

void MazeStage::change_maze(Change change) {
  if (sandbox_.size() >= kMostChanges - kMostAgents)
    throw InputError(
        tr("The sandbox holds {} changes at most. Keep or undo them.", with_commas(kMostChanges)));
  change.step = episode();
  Sandbox sandbox = sandbox_;
  sandbox.insert(std::ranges::upper_bound(sandbox, change.step, {}, &Change::step), change);
  set_sandbox(std::move(sandbox));
  go_to(episode());
}

void MazeStage::paint(int cell, char letter) {
  if (maze()[cell] == letter) return;
  if (!Maze(maze()).put(cell, letter)) {
    throw InputError(cell == maze().start()
                         ? N_("A maze needs its start. Put it somewhere else first.")
                         : N_("A maze needs an end. Draw another goal or treasure first."));
  }
  change_maze(
      {.what = kPainted, .place = cell, .value = static_cast<double>(kCellLetters.find(letter))});
}

void MazeStage::set_wind(int column, int strength) {
  if (maze().wind(column) != strength)
    change_maze({.what = kBlown, .place = column, .value = 1.0 * strength});
}

void MazeStage::apply_stroke() {
  const auto [cell, letter] = stroke_.value();
  brush == kWindBrush ? set_wind(cell % maze().columns(), letter) : paint(cell, letter);
}

void MazeStage::start_stroke(int cell) {
  constexpr int kStrongestDrawn = 3;
  const char there = maze()[cell];
  char letter = brush;
  if (brush == kWindBrush) {
    const int wind = maze().wind(cell % maze().columns());
    letter = static_cast<char>(wind < kStrongestDrawn ? wind + 1 : 0);
  } else if (is_treasure(brush) && is_treasure(there)) {
    letter = there == '9' ? '1' : static_cast<char>(there + 1);
  } else if (brush == there && (brush == kWall || brush == kCliff)) {
    letter = kOpen;
  }
  stroke_ = {cell, letter};
  apply_stroke();
}

void MazeStage::continue_stroke(int cell) {
  const int columns = maze().columns();
  while (stroke_ && stroke_->cell != cell) {
    // Never diagonally, so that a quick stroke leaves no gaps.
    const int across = cell % columns - stroke_->cell % columns;
    const int down = cell / columns - stroke_->cell / columns;
    stroke_->cell += std::abs(across) >= std::abs(down) ? std::clamp(across, -1, 1)
                                                        : columns * std::clamp(down, -1, 1);
    // A stroke passes over the start and the ends, which only a click replaces.
    const char there = maze()[stroke_->cell];
    const bool passes = there == kStart || is_end(there) || (brush == kStart && there != kOpen);
    if (brush == kWindBrush || !passes) apply_stroke();
  }
}

std::string MazeStage::detail() const {
  std::string words;
  if (!playing() && !driver() && step() >= 1)
    words += fmt::format("-step{}", static_cast<int>(step()));
  if (chosen_cell) words += fmt::format("-cell{}", *chosen_cell);
  if (layer == MazeLayer::kVisits) words += "-visits";
  return words.empty() ? words : words.substr(1);
}

void MazeStage::show_detail(std::string_view detail) {
  chosen_cell.reset();
  layer = MazeLayer::kValues;
  for (const std::string_view word : split(detail, '-')) {
    const auto number_after = [&](std::string_view name, double most) {
      return word.starts_with(name) ? Range{0, most, true}.parse(word.substr(name.size()))
                                    : std::nullopt;
    };
    if (const auto cell = number_after("cell", maze().size() - 1))
      chosen_cell = static_cast<int>(*cell);
    if (const auto step = number_after("step", world().number(kMaxSteps))) move_to(*step);
    if (word == "visits") layer = MazeLayer::kVisits;
  }
}

MazeKey MazeStage::key() const {
  const auto has_aim = [](const AgentChoice& agent) {
    return agent.values.uses(kReference) || agent.values.has(kAspiration);
  };
  return {layer, std::ranges::any_of(experiment_.agents, has_aim),
          !std::ranges::all_of(experiment_.agents, has_aim),
          std::max(static_cast<int>(routes().best_path.size()) - 1, 0)};
}

MazePicture MazeStage::picture(int agent, Color color) const {
  const RecordedEpisode& episode = tracks().at(agent).episode();
  // After a change of size, the old episode lies outside the maze.
  const bool fits = knowledge(agent).frame.reasons.q.size() > 0;
  return {.knowledge = &knowledge(agent),
          .layer = layer,
          .best_path = routes().best_path,
          .frames = fits ? std::span(episode.frames) : std::span<const Frame>(),
          .step = step_in(episode),
          .whole_path = !playing() && !driver() && step() == 0,
          .color = color};
}

MazeStage::Pointing MazeStage::explained() const {
  const Knowledge& own = knowledge(focus());
  // Once the episode is over, its last decision stays up.
  const int latest = own.over && own.update ? own.update->cell : own.cell;
  return pointing.value_or(Pointing{focus(), chosen_cell.value_or(latest)});
}

std::optional<CellChoice> MazeStage::choice_at(int agent, int cell) const {
  const Knowledge& all = knowledge(agent);
  if (all.cells.empty() || !is_floor(maze()[cell])) return std::nullopt;
  CellChoice choice{.known = all.cells[cell],
                    .pay = rules_of(tracks()[agent].source().experiment).pay};
  // It chose before it learned from the step that led here.
  if (cell == all.cell && !all.over) {
    choice.known.reasons = all.frame.reasons;
    choice.taken = all.frame.action;
    if (all.update && all.update->cell == cell) --choice.known.tries.at(all.update->action);
  }
  return choice;
}

std::shared_ptr<Scene> maze_scene() { return std::make_shared<MazeStage>(); }

}  // namespace lslab
