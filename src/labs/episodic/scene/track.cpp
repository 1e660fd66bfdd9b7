#include "labs/episodic/scene/track.h"

#include "labs/episodic/pictures/reasons_picture.h"

namespace lslab {

void Track::follow(const RunOfAgent& source) {
  if (source == source_) return;
  source_ = source;
  replay_.reset();
}

bool Track::seek(int episode, const HasTime& has_time) {
  if (replay_ && latest_.index > episode) replay_.reset();
  while (!replay_ || replay_->midway() || (latest_.index < episode && !replay_->diverged())) {
    if (!has_time()) return false;
    if (!replay_) replay_ = source_.replay();
    latest_.index = replay_->episodes_played();
    if (const auto summary = replay_->play_on(&latest_.frames)) latest_.summary = *summary;
    latest_is_shown_ = false;
  }
  if (!latest_is_shown_) {
    shown_ = latest_;
    gauge_ = gauge_range(shown_.frames, rules_of(source_.experiment).pay);
    latest_is_shown_ = true;
  }
  return true;
}

void History::follow(const RunOfAgent& source) {
  if (source == source_) return;
  source_ = source;
  episodes_.clear();
  replay_.reset();
  complete_ = false;
}

bool History::extend(const HasTime& has_time) {
  while (!complete_ && has_time()) {
    if (!replay_) replay_ = source_.replay();
    if (const auto summary = replay_->play_on()) episodes_.push_back(*summary);
    complete_ =
        replay_->diverged() || std::ssize(episodes_) == source_.experiment.values.whole(kEpisodes);
  }
  if (complete_) replay_.reset();
  return complete_;
}

}  // namespace lslab
