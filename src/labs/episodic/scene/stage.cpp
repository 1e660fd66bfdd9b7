#include "labs/episodic/scene/stage.h"

#include <algorithm>
#include <cmath>

#include "core/language.h"
#include "core/text.h"
#include "labs/episodic/descriptor.h"
#include "labs/episodic/engine/reference.h"
#include "labs/episodic/engine/vocabulary.h"
#include "report/axis.h"

namespace lslab {
namespace {

// The pinned episode and the histories can each need as much again.
constexpr std::int64_t kStageBytes = 64'000'000;
constexpr std::int64_t kFrameBytes = 100'000'000;
constexpr double kRestSeconds = 1;

int agents_that_fit(const Experiment& experiment) {
  const auto longest_episode = experiment.values.whole(kMaxSteps) * std::int64_t{sizeof(Frame)};
  std::int64_t bytes = 0;
  for (int agent = 0; agent < experiment.agent_count(); ++agent) {
    const RunCost cost = experiment.lab->cost(experiment, agent);
    bytes += cost.bytes + cost.shared_bytes;
    if (bytes > kStageBytes || (agent + 1) * longest_episode > kFrameBytes) return agent;
  }
  return experiment.agent_count();
}

}  // namespace

void Stage::open(const Experiment& experiment) {
  *this = {};
  show(experiment);
}

void Stage::show(const Experiment& experiment) {
  experiment_ = experiment;
  const int shown = agents_that_fit(experiment);
  tracks_.resize(shown);
  if (focus_ < 0 || focus_ >= shown) {
    focus_ = 0;
    for (int agent = 0; agent < shown; ++agent) {
      if (experiment.agents[agent].values.uses(kReference)) focus_ = agent;
    }
  }
  if (pinned_ >= episodes()) pinned_.reset();
  if (shown == 0) driver_.reset();
  sandbox_.clear();
  set_run(run_);
}

Experiment Stage::with_sandbox() const {
  Experiment experiment = experiment_;
  if (!worlds_.empty()) experiment.values = worlds_.back().values;
  for (const Change& change : sandbox_) {
    if (change.agent == 0) continue;
    experiment.agents[change.agent - 1].values.set(*setting_of(change, experiment_), change.value);
  }
  return experiment;
}

const Values& Stage::world() const {
  const Values* latest = &experiment_.values;
  for (const NewWorld& world : worlds_) {
    if (world.episode <= episode_) latest = &world.values;
  }
  return *latest;
}

std::vector<std::string> Stage::labels() const {
  std::vector<std::string> labels = experiment_.labels();
  for (const Change& change : sandbox_) {
    if (change.agent == 0) continue;
    labels[change.agent - 1] = tr("{} (sandbox)", experiment_.agents[change.agent - 1].title());
  }
  return labels;
}

void Stage::follow_experiment() {
  worlds_ = new_worlds();
  const Experiment sandbox = with_sandbox();
  pinned_tracks_.resize(pinned_ ? tracks_.size() : 0);
  for (int agent = 0; agent < std::ssize(tracks_); ++agent) {
    // With only its own drag, so that another's does not make it learn again.
    RunOfAgent source{experiment_, agent, run_, worlds_};
    // The agent is told of such a world too, as it will be once that is kept.
    if (!worlds_.empty() && worlds_[0].episode == 0) source.experiment.values = worlds_[0].values;
    source.experiment.agents[agent] = sandbox.agents[agent];
    tracks_[agent].follow(source);
    if (pinned_) pinned_tracks_[agent].follow(source);
  }
  if (tracks_.empty() || !charts_history()) {
    history_ = {};
  } else {
    history_.follow({experiment_, focus_, run_});
  }
  if (dragged_reference() && charts_history()) {
    sandbox_history_.follow({sandbox, focus_, run_});
  } else {
    sandbox_history_ = {};
  }
  ready_ = false;
}

void Stage::go_to(int episode) {
  episode_ = std::clamp(episode, 0, episodes() - 1);
  step_ = 0;
  rested_ = 0;
  ready_ = false;
  if (driver_) start_driver();
}

void Stage::start_driver() {
  Experiment here = experiment_;
  here.values = world();
  driver_.emplace(here, run_, episode_);
}

void Stage::set_run(int run) {
  run_ = within(runs(), run);
  follow_experiment();
  go_to(episode_);
}

void Stage::set_focus(int agent) {
  if (agent == focus_ || agent >= std::ssize(tracks_)) return;
  focus_ = agent;
  follow_experiment();
}

void Stage::toggle_pin() {
  pinned_ = pinned_ ? std::nullopt : std::optional(episode_);
  follow_experiment();
}

std::string Stage::detail() const { return pinned_ ? std::to_string(*pinned_ + 1) : ""; }

void Stage::show_detail(std::string_view detail) {
  const auto episode = positions().parse(detail);
  pinned_ = episode ? std::optional(static_cast<int>(*episode) - 1) : std::nullopt;
  follow_experiment();
}

const Setting* Stage::setting_of(const Change& change, const Experiment& experiment) const {
  if (change.what != kReferenceLine && change.what != kAspirationLine) return nullptr;
  // The lab's own version has the range that counts.
  const Setting* const setting =
      find_setting(agent_settings(*experiment.lab),
                   (change.what == kReferenceLine ? kReference : kAspiration).key);
  return dragged_setting(*setting, change, experiment);
}

NamedNumbers Stage::named_numbers(int agent) const {
  if (agent >= std::ssize(tracks_) || tracks_[agent].episode().frames.empty()) return {};
  return tracks_[agent].episode().decision_at(step_).reasons.named;
}

void Stage::set_sandbox(Sandbox sandbox) {
  sandbox_ = std::move(sandbox);
  follow_experiment();
}

std::optional<double> Stage::dragged(char line) const {
  const auto found = std::ranges::find(sandbox_, focus_ + 1, &Change::agent);
  if (found == sandbox_.end() || found->what != line) return std::nullopt;
  return found->value;
}

void Stage::drag(char line, double value) {
  const Change dragged{.what = line, .agent = focus_ + 1, .value = value};
  if (tracks_.empty() || setting_of(dragged, experiment_) == nullptr) return;
  if (line == kReferenceLine && !has_movable_reference(experiment_.agents[focus_].values)) return;
  std::erase_if(sandbox_, [&](const Change& change) { return change.agent == dragged.agent; });
  sandbox_.insert(std::ranges::upper_bound(sandbox_, 0, {}, &Change::step), dragged);
  follow_experiment();
}

void Stage::set_driving(bool driving) {
  driver_.reset();
  if (driving) start_driver();
  if (pinned_) toggle_pin();
  speed_ = driving ? std::min(speed_, kRealTime) : kFirstSpeed;
  playing_ = true;
  go_to(episode_);
}

void Stage::steer(std::optional<int> action) {
  if (!driver_) return;
  playing_ |= action && action != driver_->held() && !driver_->finished();
  driver_->hold(action);
}

double Stage::step_in(const RecordedEpisode& episode) const {
  const bool stopped = episode.summary.diverged && episode.index < episode_;
  return stopped ? episode.summary.outcome.steps : step_;
}

int Stage::longest_episode() const {
  int longest = 0;
  for (const auto* tracks : {&tracks_, &pinned_tracks_}) {
    for (const Track& track : *tracks)
      longest = std::max(longest, track.episode().summary.outcome.steps);
  }
  if (!driver_) return longest;
  return driver_->finished() ? std::max(longest, driver_->episode().summary.outcome.steps)
                             : experiment_.values.whole(kMaxSteps);
}

void Stage::next_episode() {
  if (episode_ + 1 == episodes()) {
    playing_ = false;
    return;
  }
  go_to(skipping_ ? static_cast<int>(next_round_number(episode_ + 1)) - 1 : episode_ + 1);
}

// The agents wait for a driver who stands still, since the race is one of steps.
void Stage::move_to(double step) {
  step_ = step;
  if (!driver_) return;
  driver_->advance_to(step);
  if (driver_->waits()) step_ = std::min<double>(step, driver_->episode().summary.outcome.steps);
}

void Stage::step_once() {
  playing_ = false;
  if (!ready_) return;
  if (step_ < longest_episode()) {
    move_to(std::floor(step_) + 1);
  } else if (!driver_ && episode_ + 1 < episodes()) {
    go_to(episode_ + 1);
  }
}

void Stage::toggle_play() {
  playing_ = !playing_;
  const bool at_end = ready_ && episode_ + 1 == episodes() && step_ >= longest_episode();
  if (playing_ && at_end && !driver_) reset();
}

bool Stage::seek_all(const HasTime& has_time) {
  bool all = true;
  for (Track& track : tracks_) all &= track.seek(episode_, has_time);
  for (Track& track : pinned_tracks_) all &= track.seek(pinned_.value_or(0), has_time);
  return all;
}

void Stage::play(double seconds) {
  if (step_ >= longest_episode()) {
    rested_ += seconds * std::max(1.0, kSpeeds.at(speed_).rate / 4);
    if (rested_ >= kRestSeconds) next_episode();
    return;
  }
  const double times_real = kSpeeds.at(driver_ ? std::min(speed_, kRealTime) : speed_).rate;
  move_to(step_ + seconds * times_real * haste() / rules_of(experiment_).step_seconds);
  step_ = std::min<double>(step_, longest_episode());
}

// Shows the end of each episode that there is time for.
void Stage::play_flat_out(const HasTime& has_time) {
  int overtime = 200;  // stretches of steps, in which all but very long episodes get to their end
  while (ready_ && episode_ + 1 < episodes() && has_time()) {
    ++episode_;
    ready_ = seek_all([&] { return has_time() || --overtime > 0; });
  }
  step_ = longest_episode();
  playing_ = !ready_ || episode_ + 1 < episodes();
}

bool Stage::update(double seconds, const HasTime& has_time) {
  // Under a drag the chart is what the eye is on, so it goes first.
  const bool sandbox_complete = sandbox_history_.extend(has_time);
  ready_ = seek_all(has_time);
  const bool history_complete = history_.extend(has_time);

  const bool driver_idle =
      driver_ &&
      (!driver_->started() ||
       step_ >= (driver_->waits() ? driver_->episode().summary.outcome.steps : longest_episode()));
  const bool moving = playing_ && !driver_idle && !tracks_.empty();
  if (moving && ready_) {
    if (kSpeeds.at(speed_).rate == 0 && !driver_) {
      play_flat_out(has_time);
    } else {
      play(seconds);
    }
  }
  return moving || !ready_ || !history_complete || !sandbox_complete;
}

std::shared_ptr<Scene> episodic_scene() { return std::make_shared<Stage>(); }

}  // namespace lslab
