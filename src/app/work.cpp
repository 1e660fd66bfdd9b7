#include "app/work.h"

#include <algorithm>

#include "core/language.h"
#include "core/text.h"

namespace lslab {

void LongWork::restart(double unasked_seconds) {
  renew_job();
  known_ = finished();
  now_.reset();  // the page may have been idle since it last looked at the clock
  elapsed_ = elapsed_at_last_result_ = 0;
  status_ = estimated_seconds() <= unasked_seconds ? Status::kRunning : Status::kWaiting;
  if (finished() == total()) status_ = Status::kDone;
}

void LongWork::run() {
  if (status_ != Status::kDone) status_ = Status::kRunning;
}

void LongWork::cancel() {
  if (status_ != Status::kRunning) return;
  take_back_orders();
  renew_job();
  status_ = Status::kCancelled;
}

void LongWork::note_result() {
  elapsed_at_last_result_ = elapsed_;
  if (finished() == total()) status_ = Status::kDone;
}

void LongWork::set_time(double seconds) {
  if (status_ == Status::kRunning) elapsed_ += seconds - now_.value_or(seconds);
  now_ = seconds;
}

std::string LongWork::progress_text() const {
  using enum Status;
  const std::string all = counted(total(), unit());
  std::string text =
      status_ == kWaiting ? tr("{} to go", all) : tr("{} of {}", with_commas(finished()), all);
  if (status_ == kCancelled) text = tr("Stopped at {}", text);
  if (status_ == kRunning && seconds_left() > 0)
    text += tr(", about {} left", rough_duration(seconds_left()));
  return text;
}

double LongWork::seconds_left() const {
  // The first results carry the cost of starting the workers, and would overstate the rest.
  const bool measured = finished() > known_ && elapsed_at_last_result_ > 0.5;
  const double share = 1.0 * (finished() - known_) / std::max(total() - known_, 1);
  const double whole = measured ? elapsed_at_last_result_ / share : estimated_seconds();
  return std::max(whole - elapsed_, 0.0);
}

}  // namespace lslab
