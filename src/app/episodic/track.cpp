#include "app/episodic/track.h"

#include "report/episodic/reasons_picture.h"

namespace lslab {

void Track::follow(const RunOfAgent& source) {
  if (source == source_) return;
  source_ = source;
  replay_.reset();
}

bool Track::seek(int episode, const HasTime& has_time) {
  if (replay_ && latest_.index > episode) replay_.reset();
  while (!replay_ || (latest_.index < episode && !replay_->diverged())) {
    if (!has_time()) return false;
    if (!replay_) replay_.emplace(source_.experiment, source_.agent, source_.run);
    latest_.index = replay_->episodes_played();
    latest_.summary = replay_->play_episode(&latest_.frames);
    latest_is_shown_ = false;
  }
  if (!latest_is_shown_) {
    shown_ = latest_;
    gauge_ = gauge_range(shown_.frames);
    latest_is_shown_ = true;
  }
  return true;
}

void History::follow(const RunOfAgent& source) {
  if (source == source_) return;
  source_ = source;
  episodes_.clear();
  replay_.emplace(source.experiment, source.agent, source.run);
}

bool History::extend(const HasTime& has_time) {
  while (replay_ && has_time()) {
    episodes_.push_back(replay_->play_episode());
    if (replay_->diverged() ||
        std::ssize(episodes_) == source_.experiment.values.whole(kEpisodes)) {
      replay_.reset();
    }
  }
  return complete();
}

}  // namespace lslab
