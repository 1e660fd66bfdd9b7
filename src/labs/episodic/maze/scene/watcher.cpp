#include "labs/episodic/maze/scene/watcher.h"

#include <algorithm>
#include <utility>

#include "labs/episodic/engine/inspector.h"
#include "labs/episodic/engine/learning_settings.h"

namespace lslab {
namespace {

// Eq. 9 and 10, as they stood for the update at `step`.
std::vector<Trace> traces_at(std::span<const Frame> frames, int step, const Maze& maze,
                             const RunOfAgent& source) {
  constexpr double kFaintest = 0.05;
  constexpr std::size_t kMost = 300;
  const Values& agent = source.experiment.agents[source.agent].values;
  const double decay =
      agent.has(kLambda) && agent.has(kGamma) ? agent.number(kLambda) * agent.number(kGamma) : 0;
  const bool cuts =
      EpisodicLab::of(source.experiment).agent_kind(source.experiment, source.agent).off_policy;
  std::vector<Trace> traces;
  double strength = 1;
  while (step-- > 0 && strength >= kFaintest && traces.size() < kMost) {
    const auto& [state, action, reasons] = frames[step];
    traces.push_back({maze.cell_of(state), action, static_cast<float>(strength)});
    if (cuts && reasons.q[action] < std::ranges::max(reasons.q)) break;
    strength *= decay;
  }
  return traces;
}

Inspector inspector_of(const RunOfAgent& source, const Replay& replay) {
  return {source.experiment, source.agent, source.run, replay.agent()};
}

}  // namespace

void Watcher::start(const RunOfAgent& source, const Maze& maze) {
  source_ = source;
  frame_ = replay_.emplace(source.replay()).decide();
  step_ = 0;
  tries_.assign(maze.size(), {});
  looked_ = false;
}

void Watcher::take_step(const Maze& maze) {
  if (replay_.value().advance(frame_)) {
    step_ = 0;
  } else {
    ++step_;
    ++tries_[maze.cell_of(frame_.state)].at(frame_.action);
  }
  frame_ = replay_.value().decide();
  looked_ = false;
}

bool Watcher::seek(const Track& track, const Maze& maze, int step, const HasTime& has_time) {
  constexpr int kStepsBetweenLooks = 128;  // at the clock
  const std::pair wanted{track.episode().index, step};
  const auto place = [&] { return std::pair{replay_.value().episodes_played(), step_}; };
  if (!replay_ || source_ != track.source() || place() > wanted) start(track.source(), maze);
  for (int taken = 1; place() < wanted; ++taken) {
    if (taken % kStepsBetweenLooks == 0 && !has_time()) return false;
    if (place() == std::pair{wanted.first, step - 1})
      before_ = inspector_of(source_, replay_.value()).ask(frame_.state);
    take_step(maze);
  }
  return true;
}

void Watcher::look(const Track& track, const Maze& maze) {
  if (std::exchange(looked_, true)) return;
  const RecordedEpisode& episode = track.episode();
  knowledge_.cell = maze.cell_of(frame_.state);
  knowledge_.frame = frame_;
  knowledge_.over = step_ == episode.summary.outcome.steps;
  knowledge_.update.reset();
  knowledge_.traces = traces_at(episode.frames, step_, maze, source_);
  if (knowledge_.over && episode.summary.diverged) return knowledge_.cells.clear();

  Inspector inspector = inspector_of(source_, replay_.value());
  knowledge_.cells.resize(maze.size());
  for (int cell = 0; cell < maze.size(); ++cell) {
    // A wall may be drawn away before the next look, so every cell needs its answer.
    knowledge_.cells[cell] = {inspector.ask(maze.state_at(cell)), tries_[cell]};
  }
  if (step_ == 0) return;
  const int cell = maze.cell_of(episode.frames[step_ - 1].state);
  const int action = episode.frames[step_ - 1].action;
  knowledge_.update = {cell, action, maze.move(cell, action), before_,
                       knowledge_.cells[cell].reasons};
}

}  // namespace lslab
